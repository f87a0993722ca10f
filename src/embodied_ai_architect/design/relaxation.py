"""When nothing passes: the limits in conflict, and the smallest loosening of each that is seen to pass."""

import math
from collections.abc import Iterator

from pydantic import Field

from embodied_ai_architect.analysis.assessment import Assessment, assess
from embodied_ai_architect.analysis.candidates import Candidates
from embodied_ai_architect.analysis.design import Design
from embodied_ai_architect.analysis.result import Metric, number
from embodied_ai_architect.analysis.verdicts import met_limit, metric_of, round_outward
from embodied_ai_architect.analysis.workload import plan_workload
from embodied_ai_architect.base.records import Record
from embodied_ai_architect.design.explorer import design_target
from embodied_ai_architect.design.spaces import (
    assumed_floors,
    boards_for,
    chips_for,
    guarded_workload,
    ladders_of,
)
from embodied_ai_architect.design.sweep import Aim, Lead, Space, Sweep
from embodied_ai_architect.specs.constraints import DesignConstraints

# Limits on a figure that does not depend on the limit: the least that any design needs can be read off.
_READ_OFF = {
    "energy": "max_power_watts",
    "latency": "max_latency_ms",
    "cost": "max_cost_usd",
    "mass": "max_mass_g",
    "memory": "max_memory_mb",
    "area": "max_area_mm2",
    "safe_speed": "speed_mps",
    "battery": "battery_wh",
}
# Limits that change the work itself are found by bisection, down to this share of their value.
_BISECTED = {"throughput": 0.02, "accuracy": 0.2, "pixels_on_target": 0.05}
_BISECTIONS = 6
_JOINT_ROUNDS = 3

_ANY_DESIGN = Aim(None)


class Loosening(Record):
    """One limit, as it is and as it would have to be."""

    dimension: str
    unit: str
    limit: float
    relaxed: float


class Relaxation(Record):
    """Looser limits, with a design that was estimated to pass them."""

    text: str
    loosenings: tuple[Loosening, ...]
    design: Design
    constraints: DesignConstraints = Field(
        description="The constraints with the looser limits, to run again."
    )


class Diagnosis(Record):
    """Why nothing passes."""

    summary: str
    conflicts: tuple[str, ...]
    relaxations: tuple[Relaxation, ...]


def diagnose(design: Design, constraints: DesignConstraints) -> Diagnosis:
    """The conflict behind a design that is the nearest miss."""
    assessment = assess(design, constraints)
    limits = {name: r.metric for name, r in assessment.results.items() if r.metric.required is not None}
    missed = assessment.missed
    if not missed:
        return Diagnosis(summary="No limit is missed.", conflicts=(), relaxations=())
    if "support" in missed:
        return Diagnosis(
            summary=assessment.results["support"].summary, conflicts=("support",), relaxations=()
        )
    target, workload = design_target(constraints), guarded_workload(constraints)
    pools = [boards_for(constraints)] * (target != "custom") + (
        [chips_for(workload)] if target != "catalog" else []
    )
    if any(_passing(constraints, pool) for pool in pools):
        summary = (
            "A design that passes exists, but a rejected step or the iteration limit kept the run from it."
        )
        return Diagnosis(summary=summary, conflicts=tuple(missed), relaxations=())

    found = (
        relaxation
        for name, metric in sorted(limits.items(), key=lambda item: item[0] not in missed)
        if name != "memory" or constraints.max_memory_mb  # what is installed cannot be relaxed
        for relaxation in _relaxations_of(name, metric, constraints, pools)
    )
    relaxations = list(found) or list(_joint(assessment, constraints))
    conflicts = dict.fromkeys([*missed, *(each.dimension for r in relaxations for each in r.loosenings)])
    named = [f"{limits[name].name} {limits[name].limit}" for name in conflicts]
    together = " together" * (len(named) > 1)
    floors = " and ".join(f"{floor:g} points for {stage}" for stage, floor in assumed_floors(constraints))
    summary = f"No design meets {' and '.join(named)}{together}"
    summary += f", at an assumed accuracy of at least {floors}." if floors else "."
    return Diagnosis(summary=summary, conflicts=tuple(conflicts), relaxations=tuple(relaxations))


def _relaxations_of(
    dimension: str, limit: Metric, constraints: DesignConstraints, pools: list[Candidates]
) -> list[Relaxation]:
    """The smallest loosening of one limit; and if that takes a custom chip, the smallest for a board."""
    find = _read_off if dimension in (*_READ_OFF, "cooling") else _bisect
    found = filter(None, (find(dimension, limit, constraints, pool) for pool in pools))
    by_size = sorted(found, key=lambda each: abs(each.loosenings[0].relaxed - each.loosenings[0].limit))
    return by_size if by_size and by_size[0].design.soc else by_size[:1]


def _passing(constraints: DesignConstraints, pool: Candidates, aim: Aim = _ANY_DESIGN) -> Lead | None:
    workload = guarded_workload(constraints)
    lead = Sweep(Space(workload, pool, ladders_of(workload)), aim, misses_count=False).lead
    return lead if lead.shortfall == 0 else None


def _read_off(
    dimension: str, limit: Metric, constraints: DesignConstraints, pool: Candidates
) -> Relaxation | None:
    if not (lead := _passing(constraints, pool, Aim(dimension, relaxed=True))):
        return None
    least = met_limit(metric_of(lead.evaluation.figures[dimension], lead.at))
    return _verified(lead.design, constraints, [(dimension, limit, least)])


def _bisect(
    dimension: str, limit: Metric, constraints: DesignConstraints, pool: Candidates
) -> Relaxation | None:
    fails = limit.required or 0.0
    passes = round_outward(fails * _BISECTED[dimension.partition(":")[0]], up=False)
    if not (lead := _passing(_loosened(constraints, dimension, passes), pool)):
        return None
    for _ in range(_BISECTIONS):
        middle = round_outward(math.sqrt(passes * fails), up=False)
        if better := _passing(_loosened(constraints, dimension, middle), pool):
            passes, lead = middle, better
        else:
            fails = middle
    return _verified(lead.design, constraints, [(dimension, limit, passes)])


def _joint(assessment: Assessment, constraints: DesignConstraints) -> Iterator[Relaxation]:
    """Every limit that the nearest miss misses, loosened to what it reaches. One can move another."""
    changes: dict[str, tuple[str, Metric, float]] = {}
    latest, loosened = assessment, constraints
    for _ in range(_JOINT_ROUNDS):
        for name in latest.missed:
            changes[name] = (name, assessment.results[name].metric, met_limit(latest.results[name].metric))
            loosened = _loosened(loosened, name, changes[name][2])
        latest = assess(assessment.design, loosened)
    if relaxation := _verified(assessment.design, constraints, list(changes.values())):
        yield relaxation


def _verified(
    design: Design, constraints: DesignConstraints, changes: list[tuple[str, Metric, float]]
) -> Relaxation | None:
    if not all(value > 0 for _, _, value in changes):
        return None
    for dimension, _, value in changes:
        constraints = _loosened(constraints, dimension, value)
    if assess(design, constraints).missed:
        return None
    loosenings = [
        Loosening(dimension=d, unit=m.unit, limit=m.required or 0, relaxed=value) for d, m, value in changes
    ]
    wanted = " and ".join(
        "a fan"
        if each.dimension == "cooling"
        else f"{metric.name} at {number(each.relaxed)} {each.unit} instead of {number(each.limit)}"
        for each, (_, metric, _) in zip(loosenings, changes, strict=True)
    )
    text = f"With {wanted}, {design.label} passes."
    return Relaxation(text=text, loosenings=tuple(loosenings), design=design, constraints=constraints)


def _loosened(constraints: DesignConstraints, dimension: str, value: float) -> DesignConstraints:
    workload = plan_workload(constraints)
    if dimension == "cooling":
        return constraints.replace(passive_cooling=False)
    if dimension == "pixels_on_target":
        return constraints.replace(min_pixels_on_target=value)
    if dimension == "throughput":
        tasks, stages = (
            tuple(job.replace(rate_hz=job.rate_hz and min(job.rate_hz, value)) for job in jobs)
            for jobs in (constraints.tasks, constraints.stages)
        )
        return constraints.replace(min_fps=value, tasks=tasks, stages=stages)
    if dimension.startswith("accuracy"):
        slot = next(
            (slot for slot in workload.slots if dimension == f"accuracy:{slot.stage.name}"), workload.slots[0]
        )
        served = [task for task, _ in slot.serves]
        tasks = tuple(
            task.replace(min_accuracy=value) if task in served else task for task in constraints.tasks
        )
        return constraints.replace(
            tasks=tasks, min_accuracy=value if dimension == "accuracy" else constraints.min_accuracy
        )
    return constraints.replace(**{_READ_OFF[dimension]: value})
