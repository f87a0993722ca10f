"""The small records that a run's state is made of."""

from typing import Literal

from pydantic import Field

from embodied_ai_architect.analysis.design import Design
from embodied_ai_architect.analysis.result import Metric, Verdict
from embodied_ai_architect.base.records import Record
from embodied_ai_architect.design.optimizer import Proposal


class Iteration(Record):
    """One design on the way, and how it was judged. The first has no strategy."""

    iteration: int
    strategy: str | None
    actions: tuple[str, ...] = Field(description="Every strategy that the change amounts to.")
    change: str
    design: Design
    verdict: Verdict
    metrics: dict[str, Metric]
    missed: tuple[str, ...] = Field(description="The dimensions whose limit is not surely met.")


class Approval(Record):
    """What a paused run asks of a person."""

    kind: Literal["plan", "strategy", "failure", "report"]
    question: str
    actions: tuple[str, ...] = Field(description="What needs the approval.")
    proposal: Proposal | None = None


class Reuse(Record):
    """The earlier run of the same problem whose design this one started from."""

    episode_id: str
    design: Design


class Lesson(Record):
    """What an earlier run of the use case taught. It is shown, and changes nothing."""

    episode_id: str
    goal: str
    verdict: Verdict
    lessons: tuple[str, ...]


class Origin(Record):
    """The state of another run that a fork began at."""

    run_id: str
    step: int
