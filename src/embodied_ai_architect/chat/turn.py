"""One message and all that follows from it: the check, the model's requests, and its tool calls."""

from collections.abc import AsyncIterable, Callable, Sequence

import pydantic_ai
from pydantic_ai import Agent, UsageLimits
from pydantic_ai.messages import (
    FunctionToolResultEvent,
    ModelMessage,
    PartDeltaEvent,
    PartStartEvent,
    TextPart,
    TextPartDelta,
    ToolReturnPart,
)
from pydantic_ai.models import Model
from pydantic_ai.result import AgentStream

from embodied_ai_architect.chat.conversation import Exchange
from embodied_ai_architect.chat.events import Event, Text, ToolError, Withheld
from embodied_ai_architect.chat.evidence import Evidence
from embodied_ai_architect.chat.meter import TokenMeter
from embodied_ai_architect.chat.reply import ReplyGate
from embodied_ai_architect.chat.toolbox import Approver, Toolbox
from embodied_ai_architect.design.runner import SoCDesignRunner
from embodied_ai_architect.tools.prompts import Prompt
from embodied_ai_architect.tools.registry import Registry
from embodied_ai_architect.tools.session import Session

pydantic_ai.BANNER_ENABLED = False  # and with it the daily version check

_MOST_REQUESTS = 12
_MALFORMED_CALLS = 2


class TurnRunner:
    """`messages` is a history that can be continued, wherever the turn stops."""

    def __init__(
        self,
        registry: Registry,
        session: Session,
        approver: Approver | None,
        on_event: Callable[[Event], None],
        messages: Sequence[ModelMessage],
        earlier: Sequence[Exchange],
    ) -> None:
        self.events: list[Event] = []
        self.messages = list(messages)
        self._registry = registry
        self._session = session
        self._on_event = on_event
        self._earlier = earlier
        self._toolbox = Toolbox(session, approver, self._emit)
        self._answered_by_check = False

    @property
    def evidence(self) -> Sequence[Exchange]:
        """This turn's results; or, for a follow-up that has none, the earlier ones."""
        return self._toolbox.exchanges or self._earlier

    async def check(self, message: str) -> str:
        """Answer a feasibility question at once, and give what to tell the model about that."""
        if (result := await self._toolbox.check(message)) is None:
            return ""
        self._answered_by_check = result.verdict != "UNKNOWN"
        # As prose, since a small model copies JSON into its reply.
        found = (result.summary, result.design, *result.figures, *result.suggestions, *result.notes)
        return "\n".join(("\n", Prompt.CHECKED, *filter(None, found)))

    async def converse(self, model: Model, prompt: str) -> None:
        """Let the model call tools until it has replied."""
        meter = TokenMeter(self._session.guard, self._registry, model.model_name)
        agent = Agent(
            model,
            instructions=Prompt.INSTRUCTIONS.value,
            tools=[self._toolbox.for_model(tool) for tool in self._registry],
            retries=_MALFORMED_CALLS,
        )
        agent.instrument = False
        most_tokens = 0
        async with agent.iter(
            prompt,
            message_history=self.messages,
            model_settings=lambda _: {"max_tokens": most_tokens},
            usage_limits=UsageLimits(request_limit=_MOST_REQUESTS),
        ) as run:
            async for node in run:
                if Agent.is_model_request_node(node):
                    self.messages = [*run.all_messages(), node.request]
                    most_tokens = meter.allow(self.messages)
                    async with node.stream(run.ctx) as stream:
                        await self._listen(stream, meter)
                elif Agent.is_call_tools_node(node):
                    async with node.stream(run.ctx) as calls:
                        await self._show_malformed(calls)
            self.messages = run.all_messages()

    async def _listen(self, stream: AgentStream[None, str], meter: TokenMeter) -> None:
        evidence = Evidence(self.evidence, self._session.said or ())
        gate = ReplyGate(evidence, lambda text: self._emit(Text(text=text)), self._answered_by_check)
        try:
            async for event in stream:
                match event:
                    case PartStartEvent(part=TextPart(content=text)):
                        gate.feed(text)
                    case PartDeltaEvent(delta=TextPartDelta(content_delta=text)):
                        gate.feed(text)
        finally:
            entry = meter.record(stream.response)
            for run_id in self._session.runs[-1:]:
                SoCDesignRunner().record(run_id, entry)
        objection = gate.close()
        if stream.response.tool_calls:
            self._answered_by_check = False
        elif objection:
            self._emit(Withheld(reason=objection))

    async def _show_malformed(self, calls: AsyncIterable[object]) -> None:
        """A call with broken JSON or an unknown name reaches no tool."""
        async for event in calls:
            match event:
                case FunctionToolResultEvent(part=ToolReturnPart(outcome="retried") as part):
                    self._emit(ToolError(tool=part.tool_name, message=f"{part.model_response_str():.300}"))

    def _emit(self, event: Event) -> None:
        self.events.append(event)
        self._on_event(event)
