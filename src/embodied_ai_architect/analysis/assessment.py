"""One design against its constraints: a verdict for each limit, and where the time goes."""

import math
from collections.abc import Iterator, Mapping

from pydantic import Field

from embodied_ai_architect.analysis.candidates import Candidates, candidate_for, network_of
from embodied_ai_architect.analysis.design import Design, NetworkChoice
from embodied_ai_architect.analysis.evaluation import Evaluation, evaluate, look_ahead_m
from embodied_ai_architect.analysis.evidence import gather_evidence, notes_on
from embodied_ai_architect.analysis.result import AnalysisResult, Verdict
from embodied_ai_architect.analysis.verdicts import judge, metric_of, overall_verdict
from embodied_ai_architect.analysis.workload import Workload, plan_workload
from embodied_ai_architect.base.records import Record
from embodied_ai_architect.specs.constraints import DesignConstraints
from embodied_ai_architect.specs.tasks import Size

_TIMED = ("latency", "throughput", "energy", "memory")


class StageLoad(Record):
    """Where one stage runs and what it takes."""

    name: str
    runs: str
    unit: str
    streams: int
    rate_hz: float | None
    background: bool
    latency_ms: float | None
    network_ms: float | None = Field(description="The network alone, without pre- and post-processing.")
    energy_mj: float | None
    hfov_deg: float | None = Field(description="The lens, where a target's size and range settle it.")


class Assessment(Record):
    """The verdict on a design, with a result for each dimension."""

    verdict: Verdict
    summary: str
    design: Design
    results: dict[str, AnalysisResult]
    to_verify: tuple[str, ...]
    notes: tuple[str, ...]
    stages: tuple[StageLoad, ...]
    loads: dict[str, float] = Field(description="The share of each unit's capacity that is used.")
    bottleneck: str | None
    waiting_ms: float | None
    idle_w: float
    cameras: int
    camera_resolution: Size

    @property
    def missed(self) -> list[str]:
        """The dimensions whose limit is not met, or may not be."""
        return [
            dimension for dimension, result in self.results.items() if result.verdict in ("FAIL", "PARTIAL")
        ]


def assess(design: Design, constraints: DesignConstraints) -> Assessment:
    """Estimate the design afresh and judge it against every limit."""
    return assess_on(design, plan_workload(constraints), candidate_for(design, constraints))


def networks_for(design: Design, workload: Workload) -> tuple[NetworkChoice, ...]:
    """The design's network for each slot, and the slot's reference where the design has none."""
    chosen = {network.stage: network for network in design.networks}
    return tuple(chosen.get(slot.stage.name) or slot.reference for slot in workload.slots)


def assess_on(design: Design, workload: Workload, candidate: Candidates) -> Assessment:
    """`assess`, for a caller that already holds the workload and the design's one candidate."""
    design = design.replace(networks=networks_for(design, workload))
    evaluation = evaluate(workload, design.networks, candidate)
    evidence = gather_evidence(design, workload, evaluation, candidate)
    incomplete = any(network_of(network).unknown_ops for network in design.networks)
    results = {
        dimension: judge(
            metric_of(figure, 0), evidence[dimension], doubtful=incomplete and dimension in _TIMED
        )
        for dimension, figure in evaluation.figures.items()
    }
    if support := results.get("support"):
        results["support"] = support.replace(summary=support.evidence, suggestion="Use other hardware.")
    to_verify = (*workload.constraints.to_verify, *_unchecked(workload, evaluation))
    verdict = overall_verdict(result.metric for result in results.values())
    loads = evaluation.loads_at(0, design.unit)
    return Assessment.model_construct(
        verdict=verdict,
        summary=summarise(verdict, results, to_verify),
        design=design,
        results=results,
        to_verify=to_verify,
        notes=tuple(notes_on(design, workload, evaluation, candidate)),
        stages=tuple(_stage_loads(design, evaluation, candidate)),
        loads=loads,
        bottleneck=max(loads, key=loads.__getitem__, default=None),
        waiting_ms=_known(evaluation.system.waiting_ms.value[0]),
        idle_w=float(candidate.hardware.computers.idle_w.value[0]),
        cameras=evaluation.pipeline.cameras,
        camera_resolution=evaluation.pipeline.camera_resolution,
    )


def summarise(verdict: Verdict, results: Mapping[str, AnalysisResult], to_verify: tuple[str, ...]) -> str:
    """The verdict and its reason in one sentence."""
    limited = {
        dimension: result for dimension, result in results.items() if result.metric.required is not None
    }
    if verdict == "PASS":
        subject_to = f", subject to: {'; '.join(item.rstrip('.') for item in to_verify)}" if to_verify else ""
        return f"PASS{subject_to}." if to_verify else f"PASS: it meets every limit ({', '.join(limited)})."
    if not limited:
        return "UNKNOWN: there is no limit to judge by. State a frame rate, a latency or a power budget."
    worst = ("FAIL",) if verdict == "FAIL" else ("PARTIAL", "UNKNOWN")
    causes = {dimension: result for dimension, result in limited.items() if result.verdict in worst}
    return f"{verdict} on {', '.join(causes)}. " + " ".join(result.summary for result in causes.values())


def _unchecked(workload: Workload, evaluation: Evaluation) -> Iterator[str]:
    """The stated targets that no figure covers."""
    constraints = workload.constraints
    on_a_network = [task for slot in workload.slots for task, _ in slot.serves]
    for task in constraints.tasks:
        name = task.kind.replace("_", " ")
        if task.min_accuracy and task not in on_a_network:
            yield f"{name}: an accuracy of {task.min_accuracy:g}%"
        if not (task in on_a_network and task.min_object_size_m and task.range_m and evaluation.views):
            size = f"objects of {task.min_object_size_m:g} m" if task.min_object_size_m else ""
            reach = f"a range of {task.range_m:g} m" if task.range_m else ""
            yield from [f"{name}: " + " at ".join(filter(None, (size, reach)))] if size or reach else []
    if constraints.speed_mps and constraints.speed_is_limit and not look_ahead_m(constraints):
        yield f"operation at {constraints.speed_mps:.3g} m/s (there is no sensing range to check it against)"
    if constraints.min_pixels_on_target and not evaluation.views:
        yield f"{constraints.min_pixels_on_target:g} pixels on target (there is no object size and range)"


def _stage_loads(design: Design, evaluation: Evaluation, candidate: Candidates) -> Iterator[StageLoad]:
    chosen = {network.stage: network for network in design.networks}
    for stage, cost in zip(evaluation.pipeline.stages, evaluation.costs, strict=True):
        network, view = chosen.get(stage.name), evaluation.views.get(stage.name)
        yield StageLoad.model_construct(
            name=stage.name,
            runs=network.label if network else stage.algorithm or "own code",
            unit=design.unit if network else "gpu" if cost.occupancy_ms.gpu.value[0] > 0 else "cpu",
            streams=stage.streams,
            rate_hz=stage.rate_hz or evaluation.pipeline.frame_rate_hz,
            background=stage.background,
            latency_ms=_known(cost.latency_ms.value[0]),
            network_ms=_known(candidate.inference(network).latency_ms.value[0]) if network else None,
            energy_mj=_known(cost.energy_mj.value[0]),
            hfov_deg=view.hfov_deg if view else None,
        )


def _known(value: float) -> float | None:
    return float(value) if math.isfinite(value) else None
