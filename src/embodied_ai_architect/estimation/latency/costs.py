"""What takes time, and how long one unit of it takes on a target whose fitted cost is 1."""

import math
from collections.abc import Sequence
from enum import IntEnum
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from embodied_ai_architect.estimation.estimate import Floats
from embodied_ai_architect.estimation.target_table import TargetTable
from embodied_ai_architect.knowledge.targets import Target
from embodied_ai_architect.specs.kinds import BYTES_PER_VALUE
from embodied_ai_architect.workload.layers import Flags

_ASSUMED_SRAM_MB = 1.0
_LANES_PER_ARRAY_SIDE = 4  # assumed: an NPU's vector unit is a few times as wide as its MAC array's side


class Cost(IntEnum):
    """A fitted, positive multiple of a datasheet time. The first ones are also the kinds of kernel."""

    # For each MAC, in MAC times at the peak rate
    CONV_3X3 = 0  # with stride 1, which suits Winograd's algorithm
    CONV = 1
    STEM = 2  # reads the few channels of an image
    POINTWISE = 3
    GROUPED = 4
    MATMUL = 5
    ATTENTION = 6
    # For each MAC, in cycles of one vector lane
    DEPTHWISE = 7
    DENSE = 8  # a product with a single row
    # For each value read or written, in cycles of one vector lane
    POOL = 9
    ELEMENTWISE = 10
    RESIDUAL = 11  # a sum that the product before it takes in
    ACTIVATION = 12
    NORM = 13
    SOFTMAX = 14
    RESIZE = 15
    COPY = 16  # concatenation and slicing, often done in place
    LAYOUT = 17
    DECODE = 18  # what follows the last learned layer
    SELECT = 19
    UNKNOWN = 20
    # What a product does besides
    PADDING = 21  # a MAC on channels that only fill up a tile of 32 inputs by 32 outputs
    PADDING_IN = 22  # the same for 64 inputs
    PADDING_OUT = 23  # for 64 outputs
    PADDING_WIDE = 24  # for 128 outputs
    EDGE = 25  # a weight's MACs on the pixels that only fill up a tile
    FEED = 26  # a value read
    DRAIN = 27  # a value written
    SMOOTH = 28  # a value through a fused SiLU, GELU or the like
    DEPTHWISE_VALUE = 29  # a value that a depthwise convolution reads or writes, since it reuses so few
    RAMP = 30  # a step of the reduction, which more cores cannot shorten, in cycles
    # For each byte, in byte times at the memory's bandwidth
    SPILL = 31
    VECTOR_SPILL = 32
    COPY_SPILL = 33
    WEIGHTS = 34
    # For each kernel, in thousands of cycles
    LAUNCH = 35
    VECTOR_LAUNCH = 36
    COPY_LAUNCH = 37
    # On the CPU that drives the unit
    FALLBACK = 38  # a MAC or value of a kernel that the unit cannot run, in cycles of one vector lane
    HANDOFF = 39  # such a kernel, in thousands of cycles
    CALL = 40  # an inference, in thousands of cycles
    MARSHAL = 41  # a value of the network's input or output, in cycles
    LINK = 42  # a byte of those, in byte times on the link
    OVERLAP = 43  # the share of an inference's time on the unit that the next one must wait for
    # Dataflow chips
    ROOM = 44  # the share of the chip's memory that a byte of weights takes, against its nominal share
    ROW_ROOM = 45  # likewise for a value of a buffered row
    KERNEL_ROOM = 46  # likewise for a product, counted as 100 kB
    CONTEXT = 47  # loading the whole chip, in millions of cycles
    FLOW = 48  # a MAC of a network that fits, in MAC times
    FLOW_DEPTHWISE = 49  # a depthwise one, in cycles of one vector lane
    FLOW_TENSOR = 50  # a value of its largest tensor, likewise
    SCALE = 51  # everything


KINDS = Cost.UNKNOWN + 1
COST_NAMES = tuple(cost.name.lower() for cost in Cost)
MAC_COSTS = [*range(Cost.DEPTHWISE), *range(Cost.PADDING, Cost.FEED), Cost.FLOW]
LANE_COSTS = [
    *range(Cost.DEPTHWISE, KINDS),
    *range(Cost.FEED, Cost.RAMP),
    Cost.FLOW_DEPTHWISE,
    Cost.FLOW_TENSOR,
]
BYTE_COSTS = [*range(Cost.SPILL, Cost.LAUNCH)]


class Machines(NamedTuple):
    """Targets as arrays, a row for each."""

    unit_ms: Floats  # (targets, costs): the time of one unit of each cost
    peak_mac_ms: Floats  # of the cores that one inference uses
    byte_ms: Floats
    value_bytes: Floats
    sram_bytes: Floats
    keeps_weights: Floats  # 1 where weights stay on the chip between inferences, as far as they fit
    dataflow: Floats  # 1 where a network is laid out across the chip
    parallel: Floats
    on_cpu: Flags  # (targets, kinds): where the kind of kernel falls back to the CPU

    def take(self, rows: NDArray[np.intp]) -> "Machines":
        """Some of the targets."""
        return Machines._make(column.take(rows, axis=0) for column in self)

    def costing(self, log_costs: Floats) -> "Machines":
        """With fitted costs in place of costs of 1."""
        return self._replace(unit_ms=self.unit_ms * np.exp(log_costs))


def machines_of(targets: Sequence[Target]) -> Machines:
    """The datasheet times of targets, which carry every dependence on cores, clocks and bandwidth."""
    table = TargetTable.of(targets)
    cores, clock_mhz, bandwidth_gbs = table.settings.figures(
        lambda target: (target.cores, target.clock_mhz, target.bandwidth_gbs)
    )
    core_lanes, most_parallel, sram_mb, has_memory, dataflow, own_link, host_link, cpu_gops, cpu_mhz = (
        table.units.figures(_datasheet)
    )
    value_bytes = table.formats.figures(lambda target: BYTES_PER_VALUE[target.precision])
    cycle_gops = table.by("device", "unit", "precision").figures(
        lambda target: target.peak_gops / (target.cores * target.clock_mhz)
    )
    parallel, cycle_ms = np.minimum(most_parallel, cores), 1e-3 / clock_mhz
    link_gbs = np.minimum(np.where(own_link, own_link, bandwidth_gbs), host_link)
    # Narrow values fill more lanes, but are widened to be summed: assumed to gain the square root.
    lanes = core_lanes * cores / parallel * (4 / value_bytes) ** 0.5
    mac_ms = 2e-6 * parallel / (cycle_gops * cores * clock_mhz)
    byte_ms = 1e-6 / np.where(has_memory, bandwidth_gbs, link_gbs)

    times_ms = (
        (range(len(Cost)), np.ones(len(table))),
        (MAC_COSTS, mac_ms),
        (LANE_COSTS, cycle_ms / lanes),
        ([Cost.RAMP], cycle_ms),
        (range(Cost.LAUNCH, Cost.FALLBACK), 1e3 * cycle_ms),
        ([Cost.CONTEXT], 1e6 * cycle_ms),
        (BYTE_COSTS, byte_ms),
        ([Cost.LINK], 1e-6 / link_gbs),
        ([Cost.FALLBACK], 2e-6 / cpu_gops),
        ([Cost.MARSHAL], 1e-3 / cpu_mhz),
        ([Cost.HANDOFF, Cost.CALL], 1 / cpu_mhz),
    )
    columns = {cost: column for column, (costs, _) in enumerate(times_ms) for cost in costs}
    unit_ms = np.column_stack([time_ms for _, time_ms in times_ms]).take(list(columns.values()), axis=1)
    alike, rows = table.by_labels(table.units.labels(_cpu_kernels))
    on_cpu = np.array(
        [[name in kernels for name in COST_NAMES[:KINDS]] for kernels in map(_cpu_kernels, alike)]
    )[rows]
    keeps_weights = np.maximum(dataflow, 1 - has_memory)
    return Machines(
        unit_ms, mac_ms, byte_ms, value_bytes, 1e6 * sram_mb, keeps_weights, dataflow, parallel, on_cpu
    )


def _datasheet(target: Target) -> tuple[float, ...]:
    """What no mode, runtime or precision changes."""
    device, unit, computer = target.device, target.processor, target.computer
    cpu = computer.units.get("cpu", unit)
    return (
        _lanes(target) / unit.cores,
        unit.parallel_inferences,
        (unit.sram_mb or _ASSUMED_SRAM_MB) / (unit.cores if target.unit == "cpu" else 1),  # threads compete
        device.memory_gb is not None,
        unit.architecture in target.fit.dataflow,
        device.host_link_gbs or 0,
        computer.host_link_gbs or math.inf,
        min(cpu.peak_gops.values()),
        cpu.clock_mhz,
    )


def _cpu_kernels(target: Target) -> tuple[str, ...]:
    kernels = target.fit.cpu_kernels
    return kernels.get(target.processor.architecture, kernels.get(target.unit, ()))


def _lanes(target: Target) -> float:
    """The values that all the unit's cores can work on in a cycle outside the matrix unit."""
    unit = target.processor
    if target.unit == "gpu":
        return unit.cores
    macs_per_cycle = 500 / unit.clock_mhz
    if target.unit == "cpu":
        return min(unit.peak_gops.values()) * macs_per_cycle
    array_macs = max(unit.peak_gops.values()) * macs_per_cycle / unit.parallel_inferences
    return _LANES_PER_ARRAY_SIDE * math.sqrt(array_macs) * unit.parallel_inferences
