"""Measurements laid out for fitting: the model's value for each, and its slope against every log cost."""

from collections.abc import Sequence
from typing import NamedTuple

import numpy as np

from embodied_ai_architect.estimation.estimate import Floats
from embodied_ai_architect.estimation.latency import roofline
from embodied_ai_architect.estimation.latency.costs import Cost, machines_of
from embodied_ai_architect.estimation.latency.kernels import kernels_of
from embodied_ai_architect.knowledge.targets import Target
from embodied_ai_architect.specs.tasks import Size
from embodied_ai_architect.workload.network import Network

_NUDGE = 1e-5
_WHOLE_INFERENCE_COSTS = (Cost.WEIGHTS, *range(Cost.CALL, len(Cost)))


class Observation(NamedTuple):
    """A measured time of a network at batch 1."""

    target: Target
    network: Network
    size: Size | None
    latency_ms: float
    is_interval: bool = False  # the time is between the results of a stream
    harness: str = ""  # who timed it
    exact: bool = True  # False if a close relative of the network or device stood in for it


class Roofline:
    """The roofline of many observations, with the kernels of all of them in one long row."""

    def __init__(self, observations: Sequence[Observation]) -> None:
        self._machines = machines_of([seen.target for seen in observations])
        self._is_interval = np.array([seen.is_interval for seen in observations])
        kernels = [kernels_of(seen.network, *(seen.size or seen.network.size)) for seen in observations]
        loads = [roofline.loads_of(k, self._machines.take(np.array([i]))) for i, k in enumerate(kernels)]
        self._totals = roofline.Totals(*np.hstack([roofline.totals_of(k) for k in kernels]))
        self._owner = np.repeat(np.arange(len(loads)), [load.on_cpu.size for load in loads])

        def joined(side: Sequence[list[roofline.Load]]) -> list[roofline.Load]:
            """Each load of one side, its costs now indexes into the flattened (observations, costs)."""
            result = []
            for each in zip(*side, strict=True):
                costs = np.concatenate([np.broadcast_to(cost, np.size(amount)) for cost, amount in each])
                amounts = np.concatenate([np.ravel(amount) for _, amount in each])
                result.append(roofline.Load(costs + self._owner * len(Cost), amounts))
            return result

        compute, memory, launch, fallback, on_cpu, dram_bytes = zip(*loads, strict=True)
        self._loads = roofline.Loads(
            joined(compute),
            joined(memory),
            joined(launch),
            joined(fallback),
            np.hstack(on_cpu),
            np.hstack(dram_bytes),
        )

    def linearised(self, log_costs: Floats) -> tuple[Floats, Floats]:
        """log(ms) of each observation, and its derivatives by that observation's log costs."""
        busy_ms, busy_slopes = self._busy(self._machines.costing(log_costs).unit_ms)
        log_ms = self._log_ms(busy_ms, log_costs)
        by_busy = (self._log_ms(busy_ms * np.exp(_NUDGE), log_costs) - log_ms) / _NUDGE
        slopes = busy_slopes * (by_busy / busy_ms)[:, None]
        for cost in _WHOLE_INFERENCE_COSTS:
            nudged = log_costs + _NUDGE * (np.arange(len(Cost)) == cost)
            slopes[:, cost] += (self._log_ms(busy_ms, nudged) - log_ms) / _NUDGE
        return log_ms, slopes

    def _log_ms(self, busy_ms: Floats, log_costs: Floats) -> Floats:
        latency, interval = roofline.inference_ms(busy_ms, self._totals, self._machines.costing(log_costs))
        return np.log(np.where(self._is_interval, interval, latency))

    def _busy(self, unit_ms: Floats) -> tuple[Floats, Floats]:
        """The sum of the kernels' times, and each cost's part in it: its derivative by the log cost."""
        loads, flat_ms = self._loads, unit_ms.reshape(1, -1)
        times = roofline.kernel_times(loads, flat_ms)
        on_unit = ~loads.on_cpu
        ridge = on_unit / np.sqrt(times.compute**2 + times.memory**2).clip(1e-30)
        parts = np.zeros(unit_ms.size)
        for side, weight in (
            (loads.compute, times.compute * ridge),
            (loads.memory, times.memory * ridge),
            (loads.launch, on_unit),
            (loads.fallback, loads.on_cpu),
        ):
            for cost, amount in side:
                parts += np.bincount(cost, amount * weight[0], unit_ms.size)
        busy_ms = np.bincount(self._owner, roofline.kernel_ms(times, loads.on_cpu)[0], len(unit_ms))
        return busy_ms.astype(np.float64), parts.reshape(unit_ms.shape) * unit_ms
