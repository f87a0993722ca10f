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
    """Each kernel on each distinct combination of array, SRAM and bandwidth: (combinations, kernels)."""

    cycles: Floats
    compute_cycles: Floats
    memory_cycles: Floats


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
        compute_cycles, sram_values, traffic = self.demands(kernels)
        cycles = self.schedule(kernels, compute_cycles, traffic).cycles.sum(axis=1)[self._timings[1]]
        traffic_bytes = traffic.sum(axis=1)[self._memories[1]]
        sram_bytes = sram_values.sum(axis=1)[self._arrays[1]] * self.value_bytes + traffic_bytes
        # Layers whose weights stay on the chip form a pipeline: another frame fills the gaps between them.
        resident = resident_share(kernels, self.designs.sram_kb * 1024, self.value_bytes)
        busy_cycles = cycles - resident * self.silicon.fit.constants.launch_cycles * kernels.calls.sum()
        operations = kernels.macs.sum() + _VECTOR_OP_MACS * kernels.vector_ops.sum()
        return Frame(
            latency_ms=cycles / self.designs.clock_mhz / 1000,
            interval_ms=busy_cycles / self.designs.clock_mhz / 1000,
            dram_bytes=traffic_bytes,
            array_mj=(operations * self._mac_pj + busy_cycles * self._cycle_pj) / 1e9,
            sram_mj=sram_bytes * self._byte_pj / 1e9,
        )

    def demands(self, kernels: Kernels) -> tuple[Floats, Floats, Floats]:
        """By kernel: cycles and SRAM values for each distinct array, and DRAM bytes for each SRAM."""
        arrays, memories = self._arrays[0], self._memories[0]
        return (
            *array_work(kernels, self.designs.macs[arrays, None]),
            dram_bytes(
                kernels, self.designs.sram_kb[memories, None] * 1024, self.value_bytes[memories, None]
            ),
        )

    def schedule(self, kernels: Kernels, compute_cycles: Floats, traffic: Floats) -> Schedule:
        """cycles = launch + max(compute, memory) + (1 - overlap) * min(compute, memory)."""
        fitted, timings = self.silicon.fit.constants, self._timings[0]
        compute = compute_cycles[self._arrays[1][timings]]
        memory = traffic[self._memories[1][timings]]
        memory /= self._bytes_per_cycle[timings, None] * fitted.dram_efficiency
        cycles = compute + memory
        cycles -= fitted.overlap * np.minimum(compute, memory)
        cycles += fitted.launch_cycles * kernels.calls
        return Schedule(cycles, compute, memory)

    def power_w(self, frame: Frame, fps: Floats) -> Floats:
        """Array and SRAM at a frame rate. The clock stops between frames."""
        return (frame.array_mj + frame.sram_mj) * fps / 1000 + self.leakage_w

    def area_range(self, area_mm2: Floats) -> Estimates:
        """An area of the accelerator, with its range."""
        return self._in_silicon(area_mm2, self.silicon.fit.area_range)

    def power_range(self, figure: Floats) -> Estimates:
        """A power or energy of the accelerator, with its range."""
        return self._in_silicon(figure, self.silicon.fit.power_range)

    def time_range(self, time_ms: Floats) -> Estimates:
        """A time with its range, which the node does not change."""
        return _ranged(time_ms, self.silicon.fit.time_range, 0.0, np.zeros(len(time_ms), bool))

    def _in_silicon(self, value: Floats, residuals: Range) -> Estimates:
        is_float, listed = self.value_bytes > 1, self.silicon.nodes_nm
        outside = (self.designs.node_nm < min(listed)) | (self.designs.node_nm > max(listed))
        further = np.hypot(np.log(self.node_spread), is_float * np.log(_FLOAT_SPREAD))
        return _ranged(value, residuals, further, is_float | outside)

    @cached_property
    def _bytes_per_cycle(self) -> Floats:
        return self.designs.dram_gbs * 1000 / self.designs.clock_mhz

    @cached_property
    def _arrays(self) -> Grouping:
        return distinct(self.designs.macs)

    @cached_property
    def _memories(self) -> Grouping:
        return distinct(self.designs.sram_kb, self.value_bytes)

    @cached_property
    def _timings(self) -> Grouping:
        return distinct(self._arrays[1], self._memories[1], self._bytes_per_cycle)


def _ranged(
    value: Floats, residuals: Range, further: Floats | float, assumed: NDArray[np.bool_]
) -> Estimates:
    """The validated range, and a further log error in quadrature."""
    below, above = (np.exp(np.hypot(np.log(end), further)) for end in residuals)
    basis = np.where(assumed, Basis.ASSUMED, Basis.DATASHEET).astype(np.int8)
    return Estimates(value, value / below, value * above, basis)
