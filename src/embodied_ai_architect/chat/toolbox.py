"""The registry's tools within one turn: run, shown, and with their questions put to the person."""

import asyncio
from collections.abc import Callable, Mapping
from typing import Any, cast

import pydantic_ai
from pydantic_ai.exceptions import ToolFailed
from pydantic_core import SchemaValidator, core_schema

from embodied_ai_architect.analysis.question import read_question
from embodied_ai_architect.base.errors import BranesError, InputError
from embodied_ai_architect.base.records import Record
from embodied_ai_architect.chat.conversation import Exchange
from embodied_ai_architect.chat.events import Event, ToolCall, ToolError, ToolResult
from embodied_ai_architect.tools.definition import Ask, Tool
from embodied_ai_architect.tools.feasibility import Feasibility, check_feasibility
from embodied_ai_architect.tools.session import Session

Approver = Callable[[str], bool | None]


class Toolbox:
    """Tools run in threads. Events and questions stay on the caller's, so they never overlap."""

    def __init__(self, session: Session, approver: Approver | None, emit: Callable[[Event], None]) -> None:
        self.exchanges: list[Exchange] = []
        self._session = session
        self._approver = approver
        self._emit = emit

    def for_model(self, tool: Tool) -> pydantic_ai.Tool[None]:
        """The tool as pydantic-ai takes it."""

        async def call(**arguments: object) -> dict[str, Any]:
            try:
                return (await self._run(tool, arguments)).model_dump(mode="json")
            except BranesError as error:
                raise ToolFailed(str(error)) from error

        wrapped = pydantic_ai.Tool[None].from_schema(
            call, tool.name, tool.description, tool.input_schema, sequential=tool.stateful, strict=False
        )
        # By default any JSON gets through, and a list cannot be taken as keywords.
        wrapped.function_schema.validator = SchemaValidator(core_schema.dict_schema())
        return wrapped

    async def check(self, message: str) -> Feasibility | None:
        """The answer to a feasibility question, if the message is one. It does not wait for a model."""
        try:
            asked = read_question(message)
        except InputError:
            return None
        has_work = asked.model or asked.use_case or "model" in asked.candidates
        if not (has_work and (asked.hardware or (asked.model and asked.candidates.get("hardware")))):
            return None
        try:
            return cast(Feasibility, await self._run(check_feasibility, {"question": message}))
        except BranesError:
            return None

    async def _run(self, tool: Tool, arguments: Mapping[str, object]) -> Record:
        self._emit(ToolCall(tool=tool.name, arguments=dict(arguments)))
        try:
            outcome = await asyncio.to_thread(tool.call, self._session, arguments)
            while isinstance(outcome, Ask):
                answer = self._approver(outcome.question) if self._approver else None
                outcome = await asyncio.to_thread(outcome.then, answer)
        except BranesError as error:
            self._emit(ToolError(tool=tool.name, message=str(error)))
            raise
        exchange = {"arguments": arguments, "result": outcome.model_dump(mode="json")}
        self.exchanges.append(Exchange.model_validate(exchange))
        self._emit(ToolResult(tool=tool.name, arguments=dict(arguments), result=outcome))
        return outcome
