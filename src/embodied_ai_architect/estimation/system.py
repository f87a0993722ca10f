"""A whole pipeline on each candidate: the load on every unit, the frame's latency, power and memory."""

from collections.abc import Sequence
from dataclasses import dataclass

import numpy as np

from embodied_ai_architect.estimation.estimate import Basis, Estimates, Floats, largest, total
from embodied_ai_architect.estimation.hardware import Computers
from embodied_ai_architect.estimation.stages import Occupancy, StageCost
from embodied_ai_architect.workload.pipeline import Pipeline, chains

# All assumed.
_TRAFFIC_SPREAD = 1.3
_FRAME_BUFFER_BYTES_PER_PIXEL = 4.5  # three YUV 4:2:0 buffers for each camera
_LEAST_SHARE = 0.05  # that background work leaves to a frame


@dataclass(frozen=True, slots=True)
class System:
    """Loads are shares of a unit's capacity at the pipeline's rates, and above 1 when it cannot keep up."""

    latency_ms: Estimates  # from a frame in memory to its slowest result
    waiting_ms: Estimates  # the longest part of a result's latency that is spent behind other work
    loads: dict[str, Estimates]
    peak_load: Estimates
    power_w: Estimates
    memory_mb: Estimates


def estimate_system(
    pipeline: Pipeline, costs: Sequence[StageCost], capture: StageCost, computers: Computers
) -> System:
    """Combine the cost of each stage, and of capturing one camera's frame."""
    rates_hz = [pipeline.rate_hz(stage) for stage in pipeline.stages]
    capture_hz = (pipeline.frame_rate_hz or 1.0) * pipeline.cameras
    work = [*zip(costs, rates_hz, strict=True), (capture, capture_hz)]

    loads = {
        unit: total(cost.occupancy_ms[index] * (rate_hz / 1000) for cost, rate_hz in work) * (1 / capacity)
        for index, (unit, capacity) in enumerate(zip(Occupancy._fields, _capacities(computers), strict=True))
    }
    traffic_gbs = sum(cost.traffic_mb * rate_hz for cost, rate_hz in work) / 1000
    loads["memory_bus"] = Estimates.within(
        traffic_gbs / computers.bandwidth_gbs, _TRAFFIC_SPREAD, Basis.ASSUMED
    )
    peak_load = largest(loads.values())

    paths = [_chain_latency(chain, pipeline, costs, computers) for chain in chains(pipeline.stages)]
    pixels = pipeline.camera_resolution.height * pipeline.camera_resolution.width
    buffers_mb = np.full_like(
        computers.memory_mb, pipeline.cameras * pixels * _FRAME_BUFFER_BYTES_PER_PIXEL / 1e6
    )
    return System(
        latency_ms=largest(running.plus_correlated(waiting) for running, waiting in paths),
        waiting_ms=largest(waiting for _, waiting in paths),
        loads=loads,
        peak_load=peak_load,
        power_w=_power_w(work, peak_load, pipeline.frame_rate_hz is None, computers),
        memory_mb=total(
            [
                computers.reserved_mb,
                *(cost.memory_mb for cost in costs),
                Estimates.within(buffers_mb, 1.0, Basis.ASSUMED),
            ]
        ),
    )


def _capacities(computers: Computers) -> tuple[Floats, Floats, Floats]:
    one = np.ones_like(computers.cpu_cores)
    return computers.cpu_cores, one, one


def _chain_latency(
    chain: list[int], pipeline: Pipeline, costs: Sequence[StageCost], computers: Computers
) -> tuple[Estimates, Estimates]:
    """A chain's running time, and its waiting time when every camera's frame arrives at once.

    On each unit that it uses, the last frame is done when one round of all foreground work is:
    waiting = max(0, round / (capacity - background load) - the chain's own time there).
    """
    running_ms = total(costs[position].latency_ms for position in chain)
    waiting_ms = running_ms * 0.0
    if len(chain) == len(costs) and all(stage.streams == 1 for stage in pipeline.stages):
        return running_ms, waiting_ms
    for unit, capacity in enumerate(_capacities(computers)):
        own_ms = sum((costs[at].occupancy_ms[unit] if unit else costs[at].cpu_time_ms).value for at in chain)
        if not np.any(own_ms > 0):
            continue
        foreground, left = [], capacity
        for position, (stage, cost) in enumerate(zip(pipeline.stages, costs, strict=True)):
            if stage.background and position not in chain:
                left = left - cost.occupancy_ms[unit].value * pipeline.rate_hz(stage) / 1000
            else:
                foreground.append(cost.occupancy_ms[unit] * stage.streams)
        round_ms = total(foreground) * (1 / np.maximum(left, _LEAST_SHARE * capacity))
        share_waiting = np.maximum(0, 1 - own_ms / np.maximum(round_ms.value, 1e-12)) * (own_ms > 0)
        waiting_ms = waiting_ms + round_ms * share_waiting
    return running_ms, waiting_ms


def _power_w(
    work: Sequence[tuple[StageCost, float]], peak_load: Estimates, flat_out: bool, computers: Computers
) -> Estimates:
    """idle + sum(energy * rate), at the rates that the hardware achieves, up to what the mode can draw."""
    pace = 1 / (peak_load.value if flat_out else np.maximum(peak_load.value, 1))
    active_w = total(cost.energy_mj * (rate_hz / 1000) for cost, rate_hz in work) * pace
    return (computers.idle_w + active_w).through(lambda watts: np.minimum(watts, computers.max_w))
