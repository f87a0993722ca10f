"""The inner loop: walks a task graph of specialists, and merges what they find in the plan's order."""

from collections.abc import Callable, Collection, Iterable, Mapping
from concurrent.futures import Future, ThreadPoolExecutor
from dataclasses import dataclass, field

from pydantic import JsonValue
from pydantic_core import to_jsonable_python

from embodied_ai_architect.base.errors import BranesError
from embodied_ai_architect.design.soc_state import (
    SoCDesignState,
    get_working_memory,
    record_audit,
    update_working_memory,
)
from embodied_ai_architect.design.task_graph import TaskGraph, TaskNode

_MOST_THREADS = 32

# The fields of the state that a specialist may set. The limits, the policy and the log are not among them.
_WRITABLE = frozenset(
    (
        "design",
        "assessment",
        "workload",
        "architecture",
        "alternatives",
        "build_or_buy",
        "findings",
        "diagnosis",
    )
)


@dataclass(frozen=True)
class TaskResult:
    """What a specialist found. The three kinds of note are added to its working memory."""

    summary: str
    output: JsonValue = None
    cost_tokens: int = 0
    updates: Mapping[str, object] = field(default_factory=dict)
    decisions_made: tuple[str, ...] = ()
    open_questions: tuple[str, ...] = ()
    constraints_discovered: tuple[str, ...] = ()


Work = Callable[[TaskNode, SoCDesignState], TaskResult | str]


@dataclass(frozen=True)
class Specialist:
    """A named function, and its place in the default plan."""

    name: str
    work: Work
    after: tuple[str, ...] = ()
    closing: bool = False
    reads_design: bool = True  # so that a change of design makes its result stale
    expected_tokens: int = 0  # it does not start unless the budget covers these


class Dispatcher:
    """Runs the pending tasks of a state's plan."""

    def __init__(self, specialists: Iterable[Specialist] = ()) -> None:
        self.specialists = {specialist.name: specialist for specialist in specialists}

    def register(self, specialist: Specialist) -> None:
        """Add a specialist, or replace the one of that name."""
        self.specialists[specialist.name] = specialist

    def run(self, state: SoCDesignState, *, closing: bool = False) -> SoCDesignState:
        """The state after every pending task; the closing ones run only if asked for."""
        state.task_graph.check(self.specialists)
        for wave in state.task_graph.waves():
            due = [task for task in wave if task.status == "pending" and (closing or not task.closing)]
            refusals = self._refusals(due, state)
            # Every task of a wave sees the same state, so the order in which they finish changes nothing.
            with ThreadPoolExecutor(_MOST_THREADS) as pool:
                started = {
                    task.id: pool.submit(self._work, task, state) for task in due if task.id not in refusals
                }
            for task in due:
                outcome = refusals.get(task.id) or _outcome(started[task.id])
                state = (
                    _failed(state, task, outcome) if isinstance(outcome, str) else _done(state, task, outcome)
                )
        return state

    def stale_after_change(self, plan: TaskGraph) -> Collection[str]:
        """The tasks that read the design."""
        return [task.id for task in plan.tasks if self.specialists[task.agent].reads_design]

    def _refusals(self, tasks: list[TaskNode], state: SoCDesignState) -> dict[str, str]:
        """Why each task that may not start may not."""
        refusals, promised_tokens = {}, 0
        for task in tasks:
            tokens = self.specialists[task.agent].expected_tokens
            if broken := [each for each in task.dependencies if state.task_graph[each].status == "failed"]:
                refusals[task.id] = f"it depends on {', '.join(broken)}, which failed."
            elif tokens and not state.guard.check_budget(promised_tokens + tokens):
                refusals[task.id] = f"the token budget does not cover the {tokens:,} tokens that it needs."
            else:
                promised_tokens += tokens
        return refusals

    def _work(self, task: TaskNode, state: SoCDesignState) -> tuple[TaskResult, TaskNode]:
        """The result, and the task as it is to be stored. A result that cannot be stored fails the task."""
        result = self.specialists[task.agent].work(task, state)
        result = TaskResult(result) if isinstance(result, str) else result
        if not isinstance(result, TaskResult):
            raise TypeError(f"a specialist returns a TaskResult or a string, not {type(result).__name__}")
        if forbidden := result.updates.keys() - _WRITABLE:
            raise TypeError(f"a specialist may not set {', '.join(sorted(forbidden))}")
        output = to_jsonable_python(result.output, inf_nan_mode="null")
        found = {"summary": result.summary, "output": output, "cost_tokens": result.cost_tokens}
        return result, TaskNode.model_validate(dict(task) | found | {"status": "completed"})


def _outcome(work: Future[tuple[TaskResult, TaskNode]]) -> tuple[TaskResult, TaskNode] | str:
    """What came of the work, or why it failed. What the user can put right stops the run, to be resumed."""
    error = work.exception()
    if isinstance(error, Exception) and not isinstance(error, BranesError):
        return f"{type(error).__name__}: {error}"
    return work.result()


def _done(state: SoCDesignState, task: TaskNode, outcome: tuple[TaskResult, TaskNode]) -> SoCDesignState:
    result, completed = outcome
    memory = get_working_memory(state, task.agent)
    notes = {
        kind: tuple(dict.fromkeys((*getattr(memory, kind), *getattr(result, kind))))
        for kind in ("decisions_made", "open_questions", "constraints_discovered")
    }
    return _recorded(
        update_working_memory(state, memory.replace(**notes)).replace(**result.updates), completed
    )


def _failed(state: SoCDesignState, task: TaskNode, reason: str) -> SoCDesignState:
    return _recorded(state, task.replace(status="failed", summary=reason))


def _recorded(state: SoCDesignState, task: TaskNode) -> SoCDesignState:
    outcome = f"failed: {task.summary}" if task.status == "failed" else task.summary
    state = state.replace(
        task_graph=state.task_graph.with_task(task),
        working_memory=state.working_memory.record_attempt(task.agent, task.id, outcome, state.iteration),
    )
    return record_audit(
        state, task.agent, f"task_{task.status}", task.id, outcome, cost_tokens=task.cost_tokens
    )
