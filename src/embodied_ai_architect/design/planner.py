"""The first node of a run: the task graph, and what earlier runs have to offer."""

from collections.abc import Iterable

from embodied_ai_architect.analysis.assessment import assess
from embodied_ai_architect.base.errors import BranesError
from embodied_ai_architect.design.dispatcher import Dispatcher
from embodied_ai_architect.design.experience import ExperienceCache
from embodied_ai_architect.design.run_records import Lesson, Reuse
from embodied_ai_architect.design.soc_state import SoCDesignState, record_audit
from embodied_ai_architect.design.strategies import OPTIMIZATION_STRATEGIES
from embodied_ai_architect.design.task_graph import TaskGraph, TaskNode

_LESSONS_SHOWN = 3
_EPISODES_READ = 12


class PlannerNode:
    """Plans a task for each registered specialist, unless it is given the tasks."""

    def __init__(self, tasks: Iterable[TaskNode] | None = None) -> None:
        self._tasks = None if tasks is None else tuple(tasks)

    def plan(self, dispatcher: Dispatcher) -> TaskGraph:
        """The task graph, checked against the dispatcher's specialists."""
        default = (
            TaskNode(id=each.name, agent=each.name, dependencies=each.after, closing=each.closing)
            for each in dispatcher.specialists.values()
        )
        plan = TaskGraph(tasks=tuple(default) if self._tasks is None else self._tasks)
        plan.check(dispatcher.specialists)
        return plan

    def __call__(
        self, state: SoCDesignState, dispatcher: Dispatcher, experience: ExperienceCache | None = None
    ) -> SoCDesignState:
        """The state with its plan; one that was stored with the run is kept."""
        plan = state.task_graph if state.task_graph.tasks else self.plan(dispatcher)
        order = " > ".join(", ".join(task.id for task in wave) for wave in plan.waves())
        state = record_audit(state.replace(task_graph=plan), "planner", "plan", state.use_case, order)
        if experience is None or not state.use_experience:
            return state
        fingerprint = experience.fingerprint(state.use_case, state.constraints)
        state = state.replace(lessons=_lessons(experience, state.use_case, fingerprint))
        return _reusing(state, experience, fingerprint) if _may_reuse(state) else state


def _lessons(experience: ExperienceCache, use_case: str, fingerprint: str) -> tuple[Lesson, ...]:
    """The best episode of each other problem of the use case."""
    by_problem: dict[str, Lesson] = {}
    for episode in experience.search_similar(use_case, _EPISODES_READ):
        if episode.problem_fingerprint != fingerprint and episode.lessons_learned:
            lesson = Lesson(
                episode_id=episode.episode_id,
                goal=episode.goal,
                verdict=episode.verdict,
                lessons=episode.lessons_learned,
            )
            by_problem.setdefault(episode.problem_fingerprint, lesson)
    return tuple(by_problem.values())[:_LESSONS_SHOWN]


def _may_reuse(state: SoCDesignState) -> bool:
    """An earlier design holds the steps that led to it, and would slip them past a policy on steps."""
    gated = set(state.governance.approval_required_actions) - {"plan", "report"}
    barred = OPTIMIZATION_STRATEGIES.keys() - state.strategies
    return state.design is None and state.optimize and not (gated or barred or state.rejected)


def _reusing(state: SoCDesignState, experience: ExperienceCache, fingerprint: str) -> SoCDesignState:
    """Only the design is taken from the episode: none of its figures or verdicts."""
    episode = experience.find(fingerprint)
    if episode is None or episode.design is None:
        return state
    try:
        design = assess(episode.design, state.constraints).design
    except BranesError as error:
        return record_audit(
            state, "planner", "skip_episode", episode.episode_id, f"It is out of date: {error}"
        )
    state = state.replace(design=design, reuse=Reuse(episode_id=episode.episode_id, design=design))
    return record_audit(state, "planner", "reuse_episode", episode.episode_id, design.label)
