"""A finished run as an episode, with the lessons that its own figures support."""

from collections.abc import Iterator
from itertools import pairwise

from embodied_ai_architect.analysis.assessment import Assessment
from embodied_ai_architect.analysis.result import number
from embodied_ai_architect.design.experience import DesignEpisode, ExperienceCache
from embodied_ai_architect.design.result import verdict_of
from embodied_ai_architect.design.run_records import Iteration
from embodied_ai_architect.design.soc_state import SoCDesignState


def episode_of(state: SoCDesignState, assessment: Assessment) -> DesignEpisode:
    """What is worth keeping of a run."""
    results, design, history = assessment.results, assessment.design, state.optimization_history
    verdicts = {
        name: result.verdict for name, result in results.items() if result.metric.required is not None
    }
    decisions = [f"{step.strategy}: {step.change}" for step in history if step.strategy]
    return DesignEpisode(
        episode_id=state.run_id,
        goal=state.goal,
        use_case=state.use_case,
        platform=state.constraints.platform,
        constraints=state.constraints,
        verdict=verdict_of(state),
        design=design,
        architecture_chosen=state.architecture.summary if state.architecture else "",
        hardware_selected=design.hardware,
        ppa_achieved={name: result.metric for name, result in results.items()},
        constraint_verdicts=verdicts,
        outcome_score=list(verdicts.values()).count("PASS") / max(len(verdicts), 1),
        iterations_used=state.iteration,
        key_decisions=(*([state.build_or_buy.choice] if state.build_or_buy else []), *decisions),
        lessons_learned=tuple(dict.fromkeys(_lessons(state, assessment))),
        optimization_trace=tuple(f"{step.verdict}: {step.design.label}" for step in history),
        problem_fingerprint=ExperienceCache.fingerprint(state.use_case, state.constraints),
    )


def effect(before: Iteration, after: Iteration, dimension: str) -> str:
    """As in "energy 6.3 -> 4.2 W"."""
    old, new = (step.metrics[dimension].measured for step in (before, after))
    figures = " -> ".join("unknown" if value is None else number(value) for value in (old, new))
    return f"{dimension.replace('_', ' ')} {figures} {after.metrics[dimension].unit}"


def _lessons(state: SoCDesignState, assessment: Assessment) -> Iterator[str]:
    if assessment.verdict == "PASS":
        metrics = (assessment.results[name].metric for name in ("energy", "latency"))
        limits = " and ".join(f"{number(m.required)} {m.unit}" for m in metrics if m.required)
        yield f"{assessment.design.label} passed within {limits}."
    if state.diagnosis:
        yield state.diagnosis.summary
        yield from (relaxation.text for relaxation in state.diagnosis.relaxations[:1])
    for before, after in pairwise(state.optimization_history):
        if cured := [name for name in before.missed if name in after.metrics and name not in after.missed]:
            effects = ", ".join(effect(before, after, name) for name in cured)
            yield f"{after.strategy} ({after.change}) met a limit: {effects}."
    yield from (f"{name} was rejected." for name in state.rejected)
