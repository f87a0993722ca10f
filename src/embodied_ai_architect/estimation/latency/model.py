"""Latency and throughput of a network on many targets at once, each with its range and basis."""

from collections.abc import Callable, Iterator, Sequence
from itertools import groupby
from typing import NamedTuple, TypeVar

import numpy as np
from numpy.typing import ArrayLike, NDArray

from embodied_ai_architect.estimation.estimate import Basis, Estimates, Floats
from embodied_ai_architect.estimation.latency import roofline
from embodied_ai_architect.estimation.latency.costs import COST_NAMES, Cost, machines_of
from embodied_ai_architect.estimation.latency.evidence import Evidence
from embodied_ai_architect.estimation.latency.groups import Novelty, unit_label
from embodied_ai_architect.estimation.latency.kernels import (
    Indexes,
    Kernels,
    Shape,
    kernels_of,
    repeats_of,
    shape_of,
)
from embodied_ai_architect.estimation.target_table import TargetTable
from embodied_ai_architect.knowledge.targets import Target
from embodied_ai_architect.specs.tasks import Size
from embodied_ai_architect.workload.network import Network

Item = TypeVar("Item", bound=np.generic)

_CELLS_AT_ONCE = 2**14  # cases times kernels: arrays of this size stay in the processor's cache
_REPEATABILITY = 0.07  # the 90th percentile between repeats of one published TensorRT benchmark
_SLOWED_DOUBT = 0.2  # assumed: the range's added half-width for each factor of e that a mode slows the unit
_UNKNOWN_OPERATOR_DOUBT = 0.7  # assumed: an operator of unknown work may double the time


class Timing(NamedTuple):
    """One network at batch 1, for each case."""

    latency_ms: Estimates
    interval_ms: Estimates  # between results when the unit is kept full
    traffic_mb: Floats  # to and from DRAM
    cpu_ms: Floats  # the part of the latency that CPU cores spend
    fallback_ms: Floats  # the part of that for operators which the unit cannot run
    utilisation: Floats  # of the MACs of the cores that one inference uses, over its latency


class Breakdown(NamedTuple):
    """Where one case's latency goes. Arrays follow the network's layers, and with the overhead sum to it."""

    kind: tuple[str, ...]
    bound: tuple[str, ...]  # compute, memory, launch or cpu
    time_ms: Floats
    macs: Floats
    bytes: Floats  # to and from DRAM
    overhead_ms: float  # the call, the link and reloading a dataflow chip
    peak_gops: float  # of the cores that one inference uses
    bandwidth_gbs: float


class LatencyModel:
    """Estimates for these targets. Build it once and run it for any number of networks."""

    def __init__(self, targets: Sequence[Target]) -> None:
        self.targets = table = TargetTable.of(targets)
        # Modes, hosts and unmeasured relatives share their evidence. Those of one fit come out together.
        labels = table.by("fit").rows, table.units.labels(unit_label), table.formats.rows
        distinct, self._row = table.by_labels(*labels)
        by_fit = [list(same) for _, same in groupby(distinct, lambda target: id(target.fit))]
        self._evidence = [Evidence(same, same[0].fit) for same in by_fit]
        self._basis = self._known(lambda evidence: evidence.basis)
        self._machines = machines_of(table)
        self._machines.unit_ms[:] *= self._known(lambda evidence: np.exp(evidence.log_costs))
        self._is_cpu = table.formats.figures(lambda target: target.unit == "cpu")
        share = table.settings.figures(
            lambda t: t.cores * t.clock_mhz / t.processor.cores / t.processor.clock_mhz
        )
        self._slowed = np.abs(np.log(share))

    def run(self, network: Network, size: Size | None = None) -> Timing:
        """The network on every target, at this size or its own."""
        return self.run_cases(network, np.arange(len(self.targets)), *(size or network.size))

    def run_cases(self, network: Network, which: ArrayLike, heights: ArrayLike, widths: ArrayLike) -> Timing:
        """The network in each case: an index into the targets, a height and a width."""
        which, heights, widths = np.broadcast_arrays(np.atleast_1d(which), heights, widths)
        shape = shape_of(network)
        times = self._physics(network, which, heights, widths)
        times[:4] *= np.exp(self._known(lambda evidence: evidence.log_factor(shape), which))
        latency, interval, host, fallback, macs, dram_bytes = times

        # Nothing beats the peak, nor the memory that parallel cores share.
        machines = self._machines
        fastest, parallel = macs * machines.peak_mac_ms[which], machines.parallel[which]
        latency = np.maximum(latency, fastest)
        shared = np.where(parallel > 1, dram_bytes * machines.byte_ms[which], 0)
        interval = np.clip(np.maximum(interval, shared), fastest / parallel, latency)

        doubt = np.hypot(
            _SLOWED_DOUBT * self._slowed[which], _UNKNOWN_OPERATOR_DOUBT * bool(network.unknown_ops)
        )
        log_range = self._known(lambda evidence: evidence.log_range(shape), which)
        log_range = np.hypot(log_range, doubt[:, None]) * [-1, 1]
        basis = np.maximum(self._basis[which], Basis.ASSUMED * bool(network.unknown_ops))
        estimates = (
            _ranged(latency, log_range, fastest, basis),
            _ranged(interval, log_range, fastest / parallel, basis),
        )
        self._mark_measured(shape, which, heights, widths, *estimates)
        cpu_ms = np.where(self._is_cpu[which], latency, host + fallback)
        return Timing(*estimates, dram_bytes / 1e6, cpu_ms, fallback, fastest / latency)

    def breakdown(self, network: Network, size: Size | None = None, which: int = 0) -> Breakdown:
        """One target's latency, layer by layer."""
        height, width = size or network.size
        kernels, machine = kernels_of(network, height, width), self._machines.take(np.array([which]))
        loads = roofline.loads_of(kernels, machine)
        times = roofline.kernel_times(loads, machine.unit_ms)
        time_ms = roofline.kernel_ms(times, loads.on_cpu)
        modelled_ms, _ = roofline.inference_ms(time_ms.sum(axis=1), roofline.totals_of(kernels), machine)
        latency_ms = self.run_cases(network, which, height, width).latency_ms.value[0]
        time_ms = time_ms[0] * machine.unit_ms[0, Cost.SCALE] * latency_ms / modelled_ms[0]
        bounds = np.where(loads.on_cpu, 3, np.argmax(times[:3], axis=0))[0]
        return Breakdown(
            tuple(COST_NAMES[kind] for kind in kernels.shape.kind),
            tuple(("compute", "memory", "launch", "cpu")[bound] for bound in bounds),
            time_ms,
            kernels.macs[0],
            loads.dram_bytes[0],
            float(latency_ms - time_ms.sum()),
            float(2e-6 / machine.peak_mac_ms[0]),
            self.targets[which].bandwidth_gbs,
        )

    def fallback(self, network: Network, which: int = 0) -> tuple[str, ...]:
        """The kinds of operator in the network that a target leaves to the CPU."""
        kinds = sorted(set(shape_of(network).kind.tolist()))
        return tuple(COST_NAMES[kind] for kind in kinds if self._machines.on_cpu[which, kind])

    def novelty(self, network: Network, which: int = 0) -> Novelty:
        """How far the network on a target is from the nearest measurement."""
        return Novelty(int(self._known(lambda evidence: evidence.novelty(shape_of(network)))[which]))

    def _known(
        self, of: Callable[[Evidence], NDArray[Item]], which: Indexes | slice = slice(None)
    ) -> NDArray[Item]:
        """Something that the evidence says, for each of these targets."""
        return np.concatenate(list(map(of, self._evidence)))[self._row[which]]

    def _physics(self, network: Network, which: Indexes, heights: Indexes, widths: Indexes) -> Floats:
        """Rows of latency, interval, host time, fall-back time, MACs and DRAM bytes, before corrections."""
        sums, totals = np.empty((3, len(which))), np.empty((len(roofline.Totals._fields), len(which)))
        (distinct, counts), machines = repeats_of(network), self._machines.take(which)
        for cases, kernels, sizes_totals in _batches(network, distinct, heights, widths):
            some = machines.take(cases)
            loads = roofline.loads_of(kernels, some)
            time_ms = roofline.kernel_ms(roofline.kernel_times(loads, some.unit_ms), loads.on_cpu)
            sums[:, cases] = [each @ counts for each in (time_ms, time_ms * loads.on_cpu, loads.dram_bytes)]
            totals[:, cases] = sizes_totals
        (busy_ms, fallback_ms, dram_bytes), whole = sums, roofline.Totals(*totals)
        scale = machines.unit_ms[:, Cost.SCALE]
        host_ms = roofline.host_ms(whole, machines.unit_ms)
        times_ms = roofline.inference_ms(busy_ms, whole, machines)
        return np.array([*times_ms, host_ms * scale, fallback_ms * scale, whole.macs, dram_bytes])

    def _mark_measured(
        self, shape: Shape, which: Indexes, heights: Indexes, widths: Indexes, *estimates: Estimates
    ) -> None:
        """Where this very case was measured, the range is that of the measurements and their repeats."""
        timed = self._known(lambda evidence: evidence.was_measured(shape), which)
        for index in np.flatnonzero(np.bincount(which[timed])).tolist():
            target = self.targets[index]
            for setting, height, width, is_interval, *times_ms in target.fit.cases[target.key][
                shape.identity
            ]:
                if setting == target.setting:
                    same = np.flatnonzero((which == index) & (heights == height) & (widths == width))
                    found, (fastest_ms, slowest_ms) = estimates[is_interval], times_ms
                    found.low[same] = np.minimum(found.value[same], fastest_ms) / (1 + _REPEATABILITY)
                    found.high[same] = np.maximum(found.value[same], slowest_ms) * (1 + _REPEATABILITY)
                    found.basis[same] = Basis.MEASURED


def _batches(
    network: Network, distinct: Indexes, heights: Indexes, widths: Indexes
) -> Iterator[tuple[Indexes, Kernels, Floats]]:
    """The cases a few at a time, with their distinct kernels and totals. Those of one size share a row."""
    by_size = np.lexsort((widths, heights))
    step = max(_CELLS_AT_ONCE // max(len(distinct), 1), 1)
    last_size = None
    for start in range(0, len(by_size), step):
        cases = by_size[start : start + step]
        height, width = heights[cases], widths[cases]
        if last_size is None or last_size != (height[-1], width[-1]):
            new = np.append(True, (np.diff(height) != 0) | (np.diff(width) != 0))
            whole, last_size = kernels_of(network, height[new], width[new]), (height[0], width[0])
            kernels, totals = whole.only(distinct), np.array(roofline.totals_of(whole))
            if new[1:].any():
                sizes = new.cumsum() - 1
                kernels, totals, last_size = kernels.take(sizes), totals[:, sizes], None
        yield cases, kernels, totals


def _ranged(value: Floats, log_range: Floats, floor: Floats, basis: ArrayLike) -> Estimates:
    low, high = value * np.exp(log_range.T)
    return Estimates(value, np.clip(floor, low, value), high, np.array(basis, np.int8))
