"""The plan of a run: tasks for specialists, and which must wait for which."""

from collections import Counter
from collections.abc import Collection
from graphlib import CycleError, TopologicalSorter
from typing import Literal, Self

from pydantic import Field, JsonValue

from embodied_ai_architect.base.errors import InputError
from embodied_ai_architect.base.records import Record


class PlanError(InputError):
    """A plan cannot be carried out. Nothing in it has run."""


class TaskNode(Record):
    """One task, and how it went when it last ran."""

    id: str
    agent: str
    dependencies: tuple[str, ...] = ()
    closing: bool = Field(False, description="It runs once the design is settled, not in every iteration.")
    status: Literal["pending", "completed", "failed"] = "pending"
    summary: str = Field("", description="What it found, or why it failed.")
    output: JsonValue = None
    cost_tokens: int = Field(0, ge=0)


class TaskGraph(Record):
    """Tasks in the order in which their results are merged."""

    tasks: tuple[TaskNode, ...] = ()

    def __getitem__(self, task_id: str) -> TaskNode:
        return {task.id: task for task in self.tasks}[task_id]

    @property
    def failed(self) -> tuple[TaskNode, ...]:
        """The tasks that failed, and those that depend on them."""
        return tuple(task for task in self.tasks if task.status == "failed")

    def check(self, specialists: Collection[str]) -> None:
        """Refuse a repeated id, an unknown specialist, a missing dependency or a cycle."""
        ids = Counter(task.id for task in self.tasks)
        for task in self.tasks:
            if ids[task.id] > 1:
                raise PlanError(f"The plan has more than one task {task.id!r}.")
            if task.agent not in specialists:
                raise PlanError(
                    f"Task {task.id!r} needs the specialist {task.agent!r}, which is not registered. "
                    f"Registered: {', '.join(specialists)}."
                )
            for dependency in task.dependencies:
                if dependency not in ids:
                    raise PlanError(f"Task {task.id!r} depends on {dependency!r}, which is not in the plan.")
                if self[dependency].closing and not task.closing:
                    raise PlanError(f"Task {task.id!r} depends on {dependency!r}, so it must be closing too.")
        self.waves()

    def waves(self) -> list[list[TaskNode]]:
        """The tasks in groups, each of which depends only on earlier groups."""
        sorter = TopologicalSorter({task.id: task.dependencies for task in self.tasks})
        try:
            sorter.prepare()
        except CycleError as error:
            raise PlanError(f"The plan has a cycle: {' -> '.join(error.args[1])}.") from error
        waves = []
        while ready := set(sorter.get_ready()):
            waves.append([task for task in self.tasks if task.id in ready])
            sorter.done(*ready)
        return waves

    def with_task(self, changed: TaskNode) -> Self:
        """The graph with the task of that id replaced."""
        return self.replace(tasks=tuple(changed if task.id == changed.id else task for task in self.tasks))

    def reopen(self, task_ids: Collection[str]) -> Self:
        """The graph with these tasks, and all that depend on them, pending again."""
        stale = set(task_ids)
        for wave in self.waves():
            stale.update(task.id for task in wave if stale.intersection(task.dependencies))
        blank = {"status": "pending", "summary": "", "output": None, "cost_tokens": 0}
        return self.replace(
            tasks=tuple(task.replace(**blank) if task.id in stale else task for task in self.tasks)
        )
