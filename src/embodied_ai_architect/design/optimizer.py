"""The next change to a design: one step on the way to the best design that can still be reached."""

from collections.abc import Collection, Iterable, Iterator, Mapping
from typing import NamedTuple

from pydantic import Field

from embodied_ai_architect.analysis.assessment import Assessment, assess, networks_for
from embodied_ai_architect.analysis.candidates import candidate_for
from embodied_ai_architect.analysis.design import Design
from embodied_ai_architect.analysis.evaluation import evaluate
from embodied_ai_architect.analysis.workload import Workload
from embodied_ai_architect.base.errors import InputError
from embodied_ai_architect.base.records import Record
from embodied_ai_architect.design.explorer import best_contest, hold_contest
from embodied_ai_architect.design.search import Outcome, outcome_at, search
from embodied_ai_architect.design.spaces import guarded_workload, restricted
from embodied_ai_architect.design.strategies import OPTIMIZATION_STRATEGIES, Strategy
from embodied_ai_architect.design.sweep import Space
from embodied_ai_architect.specs.constraints import DesignConstraints


class Proposal(Record):
    """A change, and what the changed design is estimated to give."""

    strategy: str
    actions: tuple[str, ...] = Field(description="Every strategy that the change amounts to, its own first.")
    description: str
    key: str = Field(description="Equal for the same change to the same design.")
    design: Design
    predicted: Assessment


class _Step(NamedTuple):
    strategy: str
    outcome: Outcome
    breaks_floor: bool


def propose(
    design: Design,
    constraints: DesignConstraints,
    *,
    tried: Collection[str] = (),
    rejected: Collection[str] = (),
    strategies: Mapping[str, Strategy] = OPTIMIZATION_STRATEGIES,
) -> Proposal | None:
    """The step that comes nearest to meeting the limits, or None if the design cannot be bettered.

    `tried` holds the keys of earlier proposals. The names in `rejected`, and built-in strategies that are
    missing from `strategies`, are ruled out: the search looks for the best design that needs none of them.
    """
    workload = guarded_workload(constraints)
    design = design.replace(networks=networks_for(design, workload))
    barred = [s for name, s in OPTIMIZATION_STRATEGIES.items() if name in rejected or name not in strategies]
    goal = _goal(design, workload, barred)
    here = _estimate("", design, workload)
    if goal is None:
        return None

    # The search knows nothing of a user's strategy, so one is taken only where it beats the search's best.
    own = [
        s for name, s in strategies.items() if name not in OPTIMIZATION_STRATEGIES and name not in rejected
    ]
    best_score = min(goal.score, here.outcome.score) if here else goal.score
    steps = [step for step in _steps(own, design, goal, workload, tried) if step.outcome.score < best_score]
    steps = [
        step for step in steps if not step.breaks_floor and _keeps_pins(step.outcome.design, design, workload)
    ]
    own_was_taken = any(key.partition(":")[0] not in OPTIMIZATION_STRATEGIES for key in tried)
    if not steps and not (here and own_was_taken and here.outcome.score < goal.score):
        built_in = [s for s in OPTIMIZATION_STRATEGIES.values() if s not in barred]
        # The other strategies work within one piece of hardware.
        moving = OPTIMIZATION_STRATEGIES["change_board"]
        steps = list(
            _steps(
                [moving] if moving.applicable_when(design, goal.design) else built_in,
                design,
                goal,
                workload,
                tried,
            )
        )
    if not steps:
        return None

    name, outcome, _ = min(steps, key=lambda step: (step.breaks_floor, step.outcome.score))
    implied = [s.name for s in OPTIMIZATION_STRATEGIES.values() if s.applicable_when(design, outcome.design)]
    return Proposal(
        strategy=name,
        actions=tuple(dict.fromkeys([name, *implied])),
        description=describe_change(design, outcome.design),
        key=_key(name, outcome.design),
        design=outcome.design,
        predicted=assess(outcome.design, constraints),
    )


def describe_change(before: Design, after: Design) -> str:
    """What differs, as in "precision fp16 -> int8"."""
    pairs: list[tuple[str, Record, Record, tuple[str, ...]]] = [
        (f"{old.stage} " * (len(before.networks) > 1), old, new, ("model", "input_size", "pruning"))
        for old, new in zip(before.networks, after.networks, strict=True)
    ]
    if before.soc and after.soc:
        pairs.append(("", before.soc, after.soc, tuple(type(before.soc).model_fields)))
    elif before.hardware == after.hardware:
        pairs.append(("", before, after, ("host", "mode", "unit", "runtime", "precision")))
    changes = [f"{before.hardware} -> {after.hardware_label}"] if before.hardware != after.hardware else []
    for prefix, old_part, new_part, fields in pairs:
        values = [(field, getattr(old_part, field), getattr(new_part, field)) for field in fields]
        changes += [
            f"{prefix}{field} {_shown(old)} -> {_shown(new)}" for field, old, new in values if old != new
        ]
    return ", ".join(changes)


def _shown(value: object) -> str:
    return f"{value:g}" if isinstance(value, float) else str(value)


def _key(strategy: str, design: Design) -> str:
    return f"{strategy}: {design.model_dump_json(exclude_defaults=True)}"


def _goal(design: Design, workload: Workload, barred: list[Strategy]) -> Outcome | None:
    def allowed(other: Design) -> bool:
        return not any(strategy.applicable_when(design, other) for strategy in barred)

    def best_allowed(space: Space) -> Outcome | None:
        reachable = restricted(space, design, allowed)
        return search(reachable) if reachable else None

    if not barred:
        return best_contest(workload.constraints).winner
    contest = hold_contest(workload, best_allowed, including=design)
    return contest.winner if contest else None


def _steps(
    strategies: Iterable[Strategy], design: Design, goal: Outcome, workload: Workload, tried: Collection[str]
) -> Iterator[_Step]:
    for strategy in strategies:
        if strategy.applicable_when(design, goal.design):
            changed = strategy.apply(design, goal.design)
            if _key(strategy.name, changed) not in tried and (
                step := _estimate(strategy.name, changed, workload)
            ):
                yield step


def _estimate(strategy: str, design: Design, workload: Workload) -> _Step | None:
    """None for a design that cannot be built, such as a clock that its node does not reach."""
    try:
        candidate = candidate_for(design, workload.constraints)
    except InputError:
        return None
    evaluation = evaluate(workload, design.networks, candidate)
    floors = [
        f for name, f in evaluation.figures.items() if name.startswith(("accuracy", "pixels_on_target"))
    ]
    outcome = outcome_at(evaluation, design, 0, workload.constraints.objective)
    return _Step(strategy, outcome, any(floor.excess()[0] > 0 for floor in floors))


def _keeps_pins(changed: Design, design: Design, workload: Workload) -> bool:
    pins = ("hardware", "host", "mode", "unit", "runtime", "precision")
    kept = [
        getattr(changed, pin) == getattr(design, pin) for pin in pins if getattr(workload.constraints, pin)
    ]
    for slot, before, after in zip(workload.slots, design.networks, changed.networks, strict=True):
        kept.append(not slot.model_pinned or (before.model, before.pruning) == (after.model, after.pruning))
        kept.append(not slot.stage.input_size or before.input_size == after.input_size)
    return all(kept)
