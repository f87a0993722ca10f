"""A conversation's tokens: into the audit log, and held to the governance budget."""

import json
from collections.abc import Sequence

from pydantic_ai.messages import ModelMessage, ModelResponse
from pydantic_core import to_json

from embodied_ai_architect.base.errors import BranesError
from embodied_ai_architect.chat.endpoint import OFFLINE
from embodied_ai_architect.design.governance import AuditEntry, GovernanceGuard
from embodied_ai_architect.tools.prompts import Prompt
from embodied_ai_architect.tools.registry import Registry

_CHARACTERS_PER_TOKEN = 4  # assumed
_LONGEST_REPLY_TOKENS = 8192
_SHORTEST_REPLY_TOKENS = 64


class BudgetExhausted(BranesError):
    """The policy's token budget does not cover another request."""


class TokenMeter:
    """A request's size is known only afterwards, so it is estimated first and then recorded as reported."""

    def __init__(self, guard: GovernanceGuard, registry: Registry, model: str) -> None:
        self._guard = guard
        self._model = model
        schemas = json.dumps([(tool.name, tool.description, tool.input_schema) for tool in registry])
        self._standing_tokens = len(Prompt.INSTRUCTIONS + schemas) // _CHARACTERS_PER_TOKEN
        self._expected_tokens = 0

    def allow(self, messages: Sequence[ModelMessage]) -> int:
        """The most tokens that a reply to these messages may have."""
        expected = self._standing_tokens
        for message in messages:
            reported = _reported(message) if isinstance(message, ModelResponse) else 0
            expected = reported or expected + _estimated(message)
        self._expected_tokens, left = expected, self._guard.tokens_left
        if not self._guard.check_budget(expected + _SHORTEST_REPLY_TOKENS):
            raise BudgetExhausted(
                f"The token budget is exhausted: {self._guard.tokens_spent:,} of "
                f"{self._guard.policy.cost_budget_tokens:,} are spent, and the next request needs about "
                f"{expected:,}. Raise cost_budget_tokens in the policy to go on.\n{OFFLINE}"
            )
        return _LONGEST_REPLY_TOKENS if left is None else min(left - expected, _LONGEST_REPLY_TOKENS)

    def record(self, response: ModelResponse) -> AuditEntry:
        """Log a response, whole or broken off."""
        usage, reported = response.usage, _reported(response)
        detail = (
            f"{usage.input_tokens} in, {usage.output_tokens} out" if reported else "estimated: none reported"
        )
        tokens = reported or self._expected_tokens + _estimated(response)
        return self._guard.record("architect_agent", "model_request", self._model, detail, cost_tokens=tokens)


def _reported(response: ModelResponse) -> int:
    return response.usage.total_tokens


def _estimated(message: ModelMessage) -> int:
    contents = [getattr(part, "content", None) or getattr(part, "args", None) for part in message.parts]
    return len(to_json(contents)) // _CHARACTERS_PER_TOKEN
