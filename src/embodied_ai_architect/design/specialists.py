"""The built-in specialists. Each puts one plain function of the design layer into the task graph."""

from collections.abc import Mapping

from embodied_ai_architect.analysis.assessment import Assessment, assess
from embodied_ai_architect.analysis.profile import profile_workload
from embodied_ai_architect.design.composer import compose
from embodied_ai_architect.design.critic import criticize
from embodied_ai_architect.design.dispatcher import Dispatcher, Specialist, TaskResult
from embodied_ai_architect.design.explorer import explore
from embodied_ai_architect.design.optimizer import Proposal, propose
from embodied_ai_architect.design.relaxation import diagnose
from embodied_ai_architect.design.soc_state import SoCDesignState, get_working_memory
from embodied_ai_architect.design.strategies import OPTIMIZATION_STRATEGIES, Strategy
from embodied_ai_architect.design.task_graph import PlanError, TaskNode

OPTIMIZER = "design_optimizer"


def workload_analyzer(task: TaskNode, state: SoCDesignState) -> TaskResult:
    """The stages that the tasks need."""
    profile = profile_workload(state.constraints)
    return TaskResult(profile.summary, updates={"workload": profile})


def hardware_explorer(task: TaskNode, state: SoCDesignState) -> TaskResult:
    """Build or buy, the runners-up, and a design to start from unless the run has one."""
    found = explore(state.constraints)
    design = state.design or found.start
    return TaskResult(
        f"start from {design.label}",
        updates={"design": design, "alternatives": found.alternatives, "build_or_buy": found.build_or_buy},
        decisions_made=(found.build_or_buy.choice,) if found.build_or_buy else (),
    )


def ppa_assessor(task: TaskNode, state: SoCDesignState) -> TaskResult:
    """Estimates the design afresh, wherever it came from."""
    if state.design is None:
        raise PlanError(f"Task {task.id!r} has no design to assess. Make it depend on the hardware explorer.")
    assessment = assess(state.design, state.constraints)
    missed = missed_limits(assessment)
    return TaskResult(
        assessment.verdict + (f" on {', '.join(missed)}" if missed else ""),
        updates={"design": assessment.design, "assessment": assessment},
        constraints_discovered=tuple(
            f"{name} {assessment.results[name].metric.limit} binds" for name in missed
        ),
    )


def architecture_composer(task: TaskNode, state: SoCDesignState) -> TaskResult:
    """The parts and links of the system round the design."""
    assessment = _assessment(task, state)
    architecture = compose(assessment.design, state.constraints, assessment)
    return TaskResult(architecture.summary, updates={"architecture": architecture})


def critic(task: TaskNode, state: SoCDesignState) -> TaskResult:
    """What a reviewer would raise."""
    assessment = _assessment(task, state)
    findings = criticize(assessment.design, assessment, state.constraints)
    return TaskResult(
        f"points to look into: {len(findings)}",
        updates={"findings": findings},
        open_questions=tuple(finding.text for finding in findings),
    )


def report_generator(task: TaskNode, state: SoCDesignState) -> TaskResult:
    """The last word: the verdict, or the conflict that kept the optimizer from a pass."""
    assessment = _assessment(task, state)
    if not (state.optimize and missed_limits(assessment)):
        return TaskResult(f"{assessment.verdict}: {assessment.design.label}")
    diagnosis = diagnose(assessment.design, state.constraints)
    return TaskResult(f"{assessment.verdict}: {diagnosis.summary}", updates={"diagnosis": diagnosis})


def design_optimizer(
    state: SoCDesignState, strategies: Mapping[str, Strategy] = OPTIMIZATION_STRATEGIES
) -> Proposal | None:
    """The next change that was neither tried nor rejected. The outer loop calls it, between dispatches."""
    tried = [attempt.description for attempt in get_working_memory(state, OPTIMIZER).things_tried]
    if state.design is None:
        return None
    return propose(
        state.design, state.constraints, tried=tried, rejected=state.rejected, strategies=strategies
    )


def create_default_dispatcher() -> Dispatcher:
    """A dispatcher with the built-in specialists."""
    return Dispatcher(
        Specialist(work.__name__, work, after, closing, reads_design)
        for work, after, closing, reads_design in (
            (workload_analyzer, (), False, False),
            (hardware_explorer, ("workload_analyzer",), False, False),
            (ppa_assessor, ("hardware_explorer",), False, True),
            (architecture_composer, ("ppa_assessor",), True, True),
            (critic, ("ppa_assessor",), True, True),
            (report_generator, ("architecture_composer", "critic"), True, True),
        )
    )


def missed_limits(assessment: Assessment) -> tuple[str, ...]:
    """The dimensions whose range misses its limit, wholly or in part."""
    return tuple(name for name, result in assessment.results.items() if result.verdict in ("FAIL", "PARTIAL"))


def _assessment(task: TaskNode, state: SoCDesignState) -> Assessment:
    if state.assessment is None:
        raise PlanError(f"Task {task.id!r} needs an assessment. Make it depend on the PPA assessor.")
    return state.assessment
