"""What happens in a turn, in the order in which a front shows it."""

from typing import Any

from pydantic import Field, SerializeAsAny

from embodied_ai_architect.base.records import Record


class ToolCall(Record):
    """A tool has been started."""

    tool: str
    arguments: dict[str, Any]


class ToolResult(ToolCall):
    """A tool has answered. Verdicts are to be drawn from these alone."""

    result: SerializeAsAny[Record]


class ToolError(Record):
    """A call was refused, and the model has been told why."""

    tool: str
    message: str


class Text(Record):
    """The next sentence of the model's reply, with the space after it. It has been checked."""

    text: str


class Withheld(Record):
    """The rest of the reply is not shown."""

    reason: str


Event = ToolCall | ToolResult | ToolError | Text | Withheld


class Turn(Record):
    """All that came of one message."""

    conversation_id: str
    reply: str = Field(description="What the model said, up to any claim that no tool result backs.")
    withheld: str | None = Field(description="Why the rest is left out.")
    results: tuple[ToolResult, ...]
    errors: tuple[ToolError, ...]
    tokens: int
