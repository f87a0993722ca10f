"""The accelerator alone, MAC array and SRAM: its area, and the time and energy of a frame."""

from functools import cached_property
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from embodied_ai_architect.estimation.estimate import Basis, Estimates, Floats
from embodied_ai_architect.estimation.soc.columns import Designs, distinct
from embodied_ai_architect.estimation.soc.mapping import Kernels, array_work, dram_bytes, resident_share
from embodied_ai_architect.estimation.soc.process import node_spread, process_at, supply_v
from embodied_ai_architect.knowledge.silicon import Range, Silicon
from embodied_ai_architect.specs.kinds import BYTES_PER_VALUE

# All assumed.
_LARGEST_BANK_KB = 8192  # a larger SRAM is spread among the tiles, so its wires grow no longer
_VECTOR_OP_MACS = 4  # the energy of a vector operation: a wider multiply, an add, a shift and a look-up
_LEAKAGE_EXPONENT = 3  # of the voltage: the current itself rises with it
_FLOAT_SPREAD = 1.4  # the further error of floating-point designs, as the fitted ones are all INT8

Grouping = tuple[NDArray[np.intp], NDArray[np.intp]]


class Schedule(NamedTuple):
    """Each kernel on one design."""

    cycles: Floats
    compute_cycles: Floats
    memory_cycles: Floats
    dram_bytes: Floats


class Frame(NamedTuple):
    """One inference on each design. Energy is what switching takes, without leakage."""

    latency_ms: Floats
    interval_ms: Floats  # between results, when frames are queued
    dram_bytes: Floats
    array_mj: Floats  # with the vector unit and control
    sram_mj: Floats


class Kpu:
    """The accelerators of many designs."""

    def __init__(self, designs: Designs, silicon: Silicon) -> None:
        self.designs, self.silicon = designs, silicon
        self.process = process_at(silicon, designs.node_nm)
        self.voltage_v = supply_v(self.process, designs.clock_mhz, designs.voltage_v)
        self.value_bytes = designs.by_precision(BYTES_PER_VALUE)
        self.node_spread = node_spread(silicon, designs.node_nm)

        parts, fitted, process = silicon.parts, silicon.fit.constants, self.process
        self.logic_scale: Floats = process.logic_area**fitted.logic_shrink
        macs_mm2 = designs.macs * designs.by_precision(parts.mac_area) * fitted.mac_um2 / 1e6
        self.array_mm2: Floats = (macs_mm2 + fitted.control_mm2) * self.logic_scale
        cells_mm2 = designs.sram_kb * 8192 * process.sram_bitcell_um2 / 1e6
        self.sram_mm2: Floats = cells_mm2 / parts.sram_array_efficiency * fitted.sram_overhead

        self._cycle_ms = 1e-3 / designs.clock_mhz
        self._cycles_per_byte = designs.clock_mhz / (designs.dram_gbs * 1000) / fitted.dram_efficiency

        overdrive = self.voltage_v / process.nominal_v
        leaking_mm2 = self.array_mm2 + parts.sram_leakage * self.sram_mm2
        self.leakage_w: Floats = leaking_mm2 * process.leakage_mw_mm2 / 1000 * overdrive**_LEAKAGE_EXPONENT
        # Switching takes C * V^2, and the wires of an SRAM grow with its side.
        logic_energy, sram_energy = process.logic_energy * overdrive**2, process.sram_energy * overdrive**2
        side = np.sqrt(np.minimum(designs.sram_kb, _LARGEST_BANK_KB) / 1024)
        self._mac_pj = designs.by_precision(parts.mac_pj) * fitted.mac_activity * logic_energy
        self._cycle_pj = fitted.control_pj * logic_energy
        self._byte_pj = parts.sram_1mb_pj_per_byte * side * fitted.delivery_overhead * sram_energy

    def run(self, kernels: Kernels) -> Frame:
        """One inference. Designs that differ in nothing that a step depends on share that step."""
        timings, timing_of = self._timings
        array, memory = self._arrays[1][timings], self._memories[1][timings]
        cycles_per_byte, calls = self._cycles_per_byte[timings], kernels.calls.sum()
        compute, sram_values = array_work(kernels, self.designs.macs[self._arrays[0], None])
        traffic = dram_bytes(kernels, *self._srams)
        # Only the overlap needs every kernel on every combination of array, SRAM and bandwidth.
        shorter = traffic[memory]
        shorter *= cycles_per_byte[:, None]
        np.minimum(shorter, compute[array], out=shorter)
        traffic_bytes = traffic.sum(axis=1)[memory]
        both = compute.sum(axis=1)[array] + traffic_bytes * cycles_per_byte
        cycles = self._cycles(both, shorter.sum(axis=1), calls)
        # Layers whose weights stay on the chip form a pipeline: another frame fills the gaps between them.
        resident = resident_share(kernels, *self._srams)[memory, 0]
        busy_cycles = (cycles - resident * self.silicon.fit.constants.launch_cycles * calls)[timing_of]
        sram_bytes = sram_values.sum(axis=1)[array] * self.value_bytes[timings] + traffic_bytes
        operations = kernels.macs.sum() + _VECTOR_OP_MACS * kernels.vector_ops.sum()
        return Frame(
            latency_ms=cycles[timing_of] * self._cycle_ms,
            interval_ms=busy_cycles * self._cycle_ms,
            dram_bytes=traffic_bytes[timing_of],
            array_mj=(operations * self._mac_pj + busy_cycles * self._cycle_pj) * 1e-9,
            sram_mj=(sram_bytes * 1e-9)[timing_of] * self._byte_pj,
        )

    def schedule(self, kernels: Kernels) -> Schedule:
        """The first design, kernel by kernel."""
        compute, _ = array_work(kernels, self.designs.macs[0])
        traffic = dram_bytes(kernels, self.designs.sram_kb[0] * 1024, self.value_bytes[0])
        memory = traffic * self._cycles_per_byte[0]
        cycles = self._cycles(compute + memory, np.minimum(compute, memory), kernels.calls)
        return Schedule(cycles, compute, memory, traffic)

    def _cycles(self, both: Floats, shorter: Floats, calls: Floats) -> Floats:
        """launch + compute + memory - overlap * min(compute, memory): for a kernel, or summed over many."""
        fitted = self.silicon.fit.constants
        return fitted.launch_cycles * calls + both - fitted.overlap * shorter

    def power_w(self, frame: Frame, fps: Floats) -> Floats:
        """Array and SRAM at a frame rate. The clock stops between frames."""
        return (frame.array_mj + frame.sram_mj) * fps / 1000 + self.leakage_w

    def area_range(self, area_mm2: Floats) -> Estimates:
        """An area of the accelerator, with its range."""
        return self._in_silicon(self.silicon.fit.area_range) * area_mm2

    def power_range(self, figure: Floats) -> Estimates:
        """A power or energy of the accelerator, with its range."""
        return self._power_factor * figure

    def time_range(self, time_ms: Floats) -> Estimates:
        """A time with its range, which the node does not change."""
        low, high = self.silicon.fit.time_range
        return Estimates(
            time_ms, time_ms * low, time_ms * high, np.full(len(time_ms), Basis.DATASHEET, np.int8)
        )

    def _in_silicon(self, residuals: Range) -> Estimates:
        """A factor of 1 with the validated range, and any further log error in quadrature."""
        is_float, listed = self.value_bytes > 1, self.silicon.nodes_nm
        outside = (self.designs.node_nm < min(listed)) | (self.designs.node_nm > max(listed))
        further = np.hypot(np.log(self.node_spread), is_float * np.log(_FLOAT_SPREAD))
        below, above = (np.exp(np.hypot(np.log(end), further)) for end in residuals)
        basis = np.where(is_float | outside, Basis.ASSUMED, Basis.DATASHEET).astype(np.int8)
        return Estimates(np.ones(len(basis)), 1 / below, above, basis)

    @cached_property
    def _power_factor(self) -> Estimates:
        return self._in_silicon(self.silicon.fit.power_range)

    @cached_property
    def _srams(self) -> tuple[Floats, Floats]:
        """Columns of the distinct SRAMs: their bytes, and those of a value."""
        rows = self._memories[0]
        return self.designs.sram_kb[rows, None] * 1024, self.value_bytes[rows, None]

    @cached_property
    def _arrays(self) -> Grouping:
        return distinct(self.designs.macs)

    @cached_property
    def _memories(self) -> Grouping:
        return distinct(self.designs.sram_kb, self.value_bytes)

    @cached_property
    def _timings(self) -> Grouping:
        return distinct(self._arrays[1], self._memories[1], self._cycles_per_byte)
