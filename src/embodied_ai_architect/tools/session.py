"""What the tools remember within one conversation, and what the person who started it has decided."""

import re
from dataclasses import dataclass, field
from typing import Self

from pydantic import Field

from embodied_ai_architect.base.errors import UnknownName
from embodied_ai_architect.base.records import Record
from embodied_ai_architect.design.governance import GovernanceGuard, GovernancePolicy
from embodied_ai_architect.design.strategies import OPTIMIZATION_STRATEGIES

Answer = str | float | bool | list[str] | None


class Goal(Record):
    """A goal on its way through the questions."""

    id: str
    text: str
    answers: dict[str, Answer] = Field({})
    round_number: int = 1
    accepted: tuple[str, ...] = Field((), description="The assumptions that the person said yes to.")


@dataclass
class Session:
    """No tool has an argument that reaches the policy or an approval."""

    guard: GovernanceGuard = field(default_factory=GovernanceGuard)
    goals: dict[str, Goal] = field(default_factory=dict)
    said: list[str] | None = None  # the person's own messages, where the front can see them
    runs: list[str] = field(default_factory=list)  # those that were started or resumed, in order

    @classmethod
    def under(cls, policy: GovernancePolicy | None) -> Self:
        """A new session. A policy that names an unknown action fails here, not in the first run."""
        guard = GovernanceGuard(policy)
        guard.policy.check_actions(OPTIMIZATION_STRATEGIES)
        return cls(guard)

    def goal(self, id_or_text: str) -> Goal:
        """The goal with this id or these words. New words make a new goal, not yet in `goals`."""
        key = id_or_text.strip()
        for goal in self.goals.values():
            if key in (goal.id, goal.text):
                return goal
        if re.fullmatch(r"goal-\d+", key):
            raise UnknownName("goal", key, list(self.goals))
        return Goal(id=f"goal-{len(self.goals) + 1}", text=key)
