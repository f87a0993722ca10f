"""Every device for one workload, each in its best power mode, unit, runtime and precision."""

from collections.abc import Sequence
from itertools import groupby
from typing import Unpack

import numpy as np
from pydantic import Field

from embodied_ai_architect.analysis.candidates import BoardCandidates, pinned_targets
from embodied_ai_architect.analysis.design import Design, NetworkChoice
from embodied_ai_architect.analysis.evaluation import Evaluation, evaluate
from embodied_ai_architect.analysis.query import Query, constraints_for
from embodied_ai_architect.analysis.result import Metric, Verdict
from embodied_ai_architect.analysis.verdicts import metric_of, only_fits, overall_verdict
from embodied_ai_architect.analysis.workload import Workload, plan_workload
from embodied_ai_architect.base.records import Record
from embodied_ai_architect.knowledge.device import Device
from embodied_ai_architect.knowledge.store import catalogue

_ORDER: tuple[Verdict, ...] = ("PASS", "PARTIAL", "UNKNOWN", "FAIL")
# The lens is chosen to meet the pixel count narrowly, and stages run or do not.
_NO_HEADROOM = ("pixels_on_target", "support")
_ALWAYS_SHOWN = ("latency", "throughput", "energy", "cost")


class RankedDevice(Record):
    """One device in its best set-up for the workload."""

    hardware: str
    verdict: Verdict
    price_usd: float | None = Field(description="With its host or carrier.")
    price_assumed: bool
    in_production: bool
    design: Design | None = Field(description="None if the device has no set-up with what was pinned.")
    limiting: str | None = Field(description="The limit that it comes nearest to, or misses by most.")
    headroom: float | None = Field(description="That limit's margin, in percent.")
    bottleneck: str | None = Field(description="Its busiest unit.")
    metrics: dict[str, Metric]


def rank_hardware(*, every_setup: bool = False, **query: Unpack[Query]) -> list[RankedDevice]:
    """Every device: passing ones first, cheapest first. `every_setup` lists each mode and precision apart."""
    workload = plan_workload(constraints_for(query))
    ranked = rank_workload(workload, [slot.reference for slot in workload.slots], every_setup)
    listed = {entry.hardware for entry in ranked}
    devices = [device for device in catalogue().all(Device) if device.id not in listed]
    return ranked + [
        _unsupported(device) for device in devices if any(unit.runtimes for unit in device.units.values())
    ]


def rank_workload(
    workload: Workload, networks: Sequence[NetworkChoice], every_setup: bool = False
) -> list[RankedDevice]:
    """The devices that have a set-up with what the constraints pin."""
    candidates = BoardCandidates(pinned_targets(workload.constraints))
    evaluation = evaluate(workload, networks, candidates)
    chosen = range(len(candidates)) if every_setup else best_setups(evaluation, candidates)
    ranked = [ranked_device(evaluation, candidates, index, networks) for index in chosen]
    if not workload.constraints.max_memory_mb:
        ranked = [entry.replace(verdict="UNKNOWN") if only_fits(entry.metrics) else entry for entry in ranked]
    return sorted(
        ranked, key=lambda entry: (_ORDER.index(entry.verdict), entry.price_usd or np.inf, entry.hardware)
    )


def best_setups(evaluation: Evaluation, candidates: BoardCandidates) -> list[int]:
    """For each device, its first set-up that passes (the usual one is first), or else its nearest miss."""
    shortfall = evaluation.shortfall().tolist()
    by_device = groupby(range(len(candidates)), lambda index: candidates.targets[index].device.id)
    return [min(indexes, key=shortfall.__getitem__) for _, indexes in by_device]


def ranked_device(
    evaluation: Evaluation, candidates: BoardCandidates, index: int, networks: Sequence[NetworkChoice]
) -> RankedDevice:
    """One set-up's line in a ranking."""
    metrics = {
        dimension: metric_of(figure, index)
        for dimension, figure in evaluation.figures.items()
        if figure.limit is not None or dimension in _ALWAYS_SHOWN
    }
    margins = {dimension: metric.margin for dimension, metric in metrics.items() if metric.margin is not None}
    margins = {name: margin for name, margin in margins.items() if margin < 0 or name not in _NO_HEADROOM}
    limiting = min(margins, key=margins.__getitem__, default=None)
    design, target = candidates.design(index), candidates.targets[index]
    loads = evaluation.loads_at(index, design.unit)
    return RankedDevice.model_construct(
        hardware=design.hardware,
        verdict=overall_verdict(metrics.values()),
        price_usd=metrics["cost"].measured,
        price_assumed=metrics["cost"].basis == "assumed",
        in_production=target.device.in_production,
        design=design.replace(networks=tuple(networks)),
        limiting=limiting,
        headroom=margins[limiting] if limiting else None,
        bottleneck=max(loads, key=loads.__getitem__, default=None),
        metrics=metrics,
    )


def _unsupported(device: Device) -> RankedDevice:
    return RankedDevice.model_construct(
        hardware=device.id,
        verdict="FAIL",
        price_usd=None,
        price_assumed=False,
        in_production=device.in_production,
        design=None,
        limiting="unsupported",
        headroom=None,
        bottleneck=None,
        metrics={},
    )
