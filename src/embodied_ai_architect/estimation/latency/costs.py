"""What takes time, and how long one unit of it takes on a target whose fitted cost is 1."""

import math
from collections.abc import Sequence
from enum import IntEnum
from typing import NamedTuple

import numpy as np

from embodied_ai_architect.estimation.estimate import Floats
from embodied_ai_architect.knowledge.targets import Target
from embodied_ai_architect.specs.kinds import BYTES_PER_VALUE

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
    RAMP = 29  # a step of the reduction, which more cores cannot shorten, in cycles
    # For each byte, in byte times at the memory's bandwidth
    SPILL = 30
    VECTOR_SPILL = 31
    COPY_SPILL = 32
    WEIGHTS = 33
    # For each kernel, in thousands of cycles
    LAUNCH = 34
    VECTOR_LAUNCH = 35
    COPY_LAUNCH = 36
    # On the CPU that drives the unit
    FALLBACK = 37  # a MAC or value of a kernel that the unit cannot run, in cycles of one vector lane
    HANDOFF = 38  # such a kernel, in thousands of cycles
    CALL = 39  # an inference, in thousands of cycles
    MARSHAL = 40  # a value of the network's input or output, in cycles
    LINK = 41  # a byte of those, in byte times on the link
    OVERLAP = 42  # the share of an inference's time on the unit that the next one must wait for
    # Dataflow chips
    ROOM = 43  # the share of the chip's memory that a byte of weights takes, against its nominal share
    ROW_ROOM = 44  # likewise for a value of a buffered row
    KERNEL_ROOM = 45  # likewise for a product, counted as 100 kB
    CONTEXT = 46  # loading the whole chip, in millions of cycles
    FLOW = 47  # a MAC of a network that fits, in MAC times
    FLOW_DEPTHWISE = 48  # a depthwise one, in cycles of one vector lane
    FLOW_TENSOR = 49  # a value of its largest tensor, likewise
    SCALE = 50  # everything


KINDS = Cost.UNKNOWN + 1
COST_NAMES = tuple(cost.name.lower() for cost in Cost)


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
    on_cpu: Floats  # (targets, kinds): 1 where the kind of kernel falls back to the CPU

    def take(self, rows: np.ndarray | slice) -> "Machines":
        """Some of the targets."""
        return Machines(*(column[rows] for column in self))

    def costing(self, log_costs: Floats) -> "Machines":
        """With fitted costs in place of costs of 1."""
        return self._replace(unit_ms=self.unit_ms * np.exp(log_costs))


def machines_of(targets: Sequence[Target]) -> Machines:
    """The datasheet times of targets, which carry every dependence on cores, clocks and bandwidth."""
    table = np.array([_datasheet(target) for target in targets]).reshape(-1, 12).T
    mac, lane, cycle, byte, link, cpu_lane, cpu_cycle, *traits = table
    unit_ms = np.ones((len(targets), len(Cost)))
    for costs, time_ms in (
        (np.r_[: Cost.DEPTHWISE, Cost.PADDING : Cost.FEED, Cost.FLOW], mac),
        (np.r_[Cost.DEPTHWISE : KINDS, Cost.FEED : Cost.RAMP, Cost.FLOW_DEPTHWISE, Cost.FLOW_TENSOR], lane),
        (np.r_[Cost.RAMP], cycle),
        (np.r_[Cost.LAUNCH : Cost.FALLBACK], 1e3 * cycle),
        (np.r_[Cost.CONTEXT], 1e6 * cycle),
        (np.r_[Cost.SPILL : Cost.LAUNCH], byte),
        (np.r_[Cost.LINK], link),
        (np.r_[Cost.FALLBACK], cpu_lane),
        (np.r_[Cost.MARSHAL], cpu_cycle),
        (np.r_[Cost.HANDOFF, Cost.CALL], 1e3 * cpu_cycle),
    ):
        unit_ms[:, costs] = time_ms[:, None]
    on_cpu = np.zeros((len(targets), KINDS))
    for row, target in enumerate(targets):
        kernels = target.fit.cpu_kernels
        for name in kernels.get(target.processor.architecture, kernels.get(target.unit, ())):
            on_cpu[row, COST_NAMES.index(name)] = 1
    value_bytes, sram_bytes, keeps_weights, dataflow, parallel = traits
    return Machines(unit_ms, mac, byte, value_bytes, sram_bytes, keeps_weights, dataflow, parallel, on_cpu)


def _datasheet(target: Target) -> tuple[float, ...]:
    device, unit = target.device, target.processor
    cpu = target.computer.units.get("cpu", unit)
    value_bytes = BYTES_PER_VALUE[target.precision]
    cycle_ms = 1e-3 / target.clock_mhz
    dataflow = unit.architecture in target.fit.dataflow
    link_gbs = min(device.host_link_gbs or target.bandwidth_gbs, target.computer.host_link_gbs or math.inf)
    parallel = min(unit.parallel_inferences, target.cores)
    # Narrow values fill more lanes, but are widened to be summed: assumed to gain the square root.
    lanes = _lanes(target) / parallel * (4 / value_bytes) ** 0.5
    return (
        2e-6 * parallel / target.peak_gops,
        cycle_ms / lanes,
        cycle_ms,
        1e-6 / (target.bandwidth_gbs if device.memory_gb else link_gbs),
        1e-6 / link_gbs,
        2e-6 / min(cpu.peak_gops.values()),
        1e-3 / cpu.clock_mhz,
        value_bytes,
        1e6 * (unit.sram_mb or _ASSUMED_SRAM_MB),
        dataflow or device.memory_gb is None,
        dataflow,
        parallel,
    )


def _lanes(target: Target) -> float:
    """The values that all the cores can work on in a cycle outside the matrix unit."""
    unit = target.processor
    if target.unit == "gpu":
        return target.cores
    macs_per_cycle = 500 / unit.clock_mhz
    if target.unit == "cpu":
        lanes = min(unit.peak_gops.values()) * macs_per_cycle
    else:
        array_macs = max(unit.peak_gops.values()) * macs_per_cycle / unit.parallel_inferences
        lanes = _LANES_PER_ARRAY_SIDE * array_macs**0.5 * unit.parallel_inferences
    return float(lanes * target.cores / unit.cores)
