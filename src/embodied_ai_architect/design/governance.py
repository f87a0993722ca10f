"""What a run may do without asking, what it may spend, and the record of what it did."""

from collections.abc import Collection, Iterable
from datetime import UTC, datetime
from pathlib import Path
from typing import Self

from pydantic import Field, field_validator

from embodied_ai_architect.base.errors import InputError
from embodied_ai_architect.base.records import Count, Record
from embodied_ai_architect.base.validation import snake_case

MAX_ITERATION_LIMIT = 1000

# A policy may name these, and any strategy.
ACTIONS = ("plan", "optimize", "report")


class AuditEntry(Record):
    """One action of a specialist, or one decision of a person."""

    timestamp: datetime = Field(default_factory=lambda: datetime.now(UTC))
    agent: str
    action: str
    input_summary: str = ""
    output_summary: str = ""
    cost_tokens: int = Field(0, ge=0)
    human_approved: bool | None = Field(None, description="The person's answer; null if this is not one.")
    iteration: int = 0


class GovernancePolicy(Record):
    """The limits on a run. It is stored with the run, and holds when the run is resumed or forked."""

    approval_required_actions: tuple[str, ...] = ()
    cost_budget_tokens: int | None = Field(None, ge=0)
    iteration_limit: int = Field(20, ge=0, le=MAX_ITERATION_LIMIT)
    require_human_approval_on_fail: bool = False
    fail_iteration_threshold: Count = 3

    @field_validator("approval_required_actions")
    @classmethod
    def _in_one_spelling(cls, actions: tuple[str, ...]) -> tuple[str, ...]:
        return tuple(map(snake_case, actions))

    @classmethod
    def read(cls, path: Path) -> Self:
        """The policy in a YAML or JSON file."""
        from embodied_ai_architect.base.yaml_files import read_record

        return read_record(cls, path)

    def check_actions(self, strategies: Collection[str]) -> None:
        """Refuse an action that nothing would ever match, since it would go unenforced."""
        known = [*ACTIONS, *map(snake_case, strategies)]
        if unknown := [action for action in self.approval_required_actions if action not in known]:
            raise InputError(
                f"The policy requires approval for {', '.join(map(repr, unknown))}, but there is no such "
                f"action. The actions are: {', '.join(known)}."
            )


class GovernanceGuard:
    """Holds work to a policy, given the audit log so far."""

    def __init__(self, policy: GovernancePolicy | None = None, audit_log: Iterable[AuditEntry] = ()) -> None:
        self.policy = policy or GovernancePolicy()
        self.audit_log = list(audit_log)

    @property
    def tokens_spent(self) -> int:
        """The tokens of every entry in the log."""
        return sum(entry.cost_tokens for entry in self.audit_log)

    @property
    def tokens_left(self) -> int | None:
        """What remains of the budget; None without one."""
        budget = self.policy.cost_budget_tokens
        return None if budget is None else max(budget - self.tokens_spent, 0)

    def check_budget(self, more_tokens: int = 0) -> bool:
        """Whether the budget covers what has been spent and `more_tokens` besides."""
        budget = self.policy.cost_budget_tokens
        return budget is None or self.tokens_spent + more_tokens <= budget

    def check_iteration_limit(self, iteration: int) -> bool:
        """Whether another iteration may follow this one. The first pass is iteration 0."""
        return iteration < self.policy.iteration_limit

    def requires_approval(self, action: str) -> bool:
        """Whether a person must approve the action first."""
        return snake_case(action) in self.policy.approval_required_actions

    def requires_approval_after(self, failures: int) -> bool:
        """Whether a person must approve going on after this many designs in a row did not pass."""
        return self.policy.require_human_approval_on_fail and failures >= self.policy.fail_iteration_threshold

    def record(
        self,
        agent: str,
        action: str,
        input_summary: str = "",
        output_summary: str = "",
        *,
        cost_tokens: int = 0,
        human_approved: bool | None = None,
        iteration: int = 0,
    ) -> AuditEntry:
        """Add an entry to the log, and return it."""
        entry = AuditEntry(
            agent=agent,
            action=action,
            input_summary=input_summary,
            output_summary=output_summary,
            cost_tokens=cost_tokens,
            human_approved=human_approved,
            iteration=iteration,
        )
        self.audit_log.append(entry)
        return entry
