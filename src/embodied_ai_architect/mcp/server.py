"""The registry as an MCP server. A tool's question to the person becomes an elicitation."""

import secrets
from collections.abc import Callable
from functools import partial
from importlib.metadata import version
from typing import Any

import anyio
import anyio.to_thread
from mcp import types
from mcp.server.context import ServerRequestContext
from mcp.server.lowlevel import Server
from mcp.server.stdio import stdio_server
from mcp.types.version import MODERN_PROTOCOL_VERSIONS

from embodied_ai_architect.base.errors import BranesError
from embodied_ai_architect.base.records import Record
from embodied_ai_architect.tools.definition import Ask, Tool
from embodied_ai_architect.tools.prompts import Prompt
from embodied_ai_architect.tools.registry import Registry
from embodied_ai_architect.tools.session import Session

_MOST_QUESTIONS = 8  # in one call: the official client gives up after 10 rounds
_APPROVE = "approve"
_FORM = {
    "type": "object",
    "properties": {_APPROVE: {"type": "boolean", "title": "Yes, go ahead"}},
    "required": [_APPROVE],
}

Context = ServerRequestContext[Any]
Step = Callable[[], Record | Ask[Record]]


def serve(registry: Registry, session: Session) -> None:
    """Answer one client on stdin and stdout, until it leaves."""
    handlers = _Handlers(registry, session)
    server = Server(
        "branes",
        version=version("branes-architect"),
        instructions=Prompt.INSTRUCTIONS.value,
        on_list_tools=handlers.list_tools,
        on_call_tool=handlers.call_tool,
    )
    server.middleware.clear()  # OpenTelemetry

    async def run() -> None:
        async with stdio_server() as (incoming, outgoing):
            await server.run(incoming, outgoing, server.create_initialization_options())

    anyio.run(run)


class _Handlers:
    def __init__(self, registry: Registry, session: Session) -> None:
        self._registry = registry
        self._session = session
        self._listing = types.ListToolsResult(tools=[_described(tool) for tool in registry])
        self._one_at_a_time = anyio.CapacityLimiter(1)
        # By a token that serves once: a question that the client took away, and how many the call has asked.
        self._asked: dict[str, tuple[Ask[Record], int]] = {}

    async def list_tools(self, _context: Context, _params: object) -> types.ListToolsResult:
        return self._listing

    async def call_tool(
        self, context: Context, params: types.CallToolRequestParams
    ) -> types.CallToolResult | types.InputRequiredResult:
        try:
            tool = self._registry[params.name]
            if params.request_state in self._asked:
                ask, count = self._asked.pop(params.request_state)
                step: Step = partial(ask.then, _answer((params.input_responses or {}).get(_APPROVE)))
            else:
                step, count = partial(tool.call, self._session, params.arguments or {}), 0
            return await self._drive(context, tool, step, count)
        except BranesError as error:
            return types.CallToolResult(content=[types.TextContent(text=str(error))], is_error=True)

    async def _drive(
        self, context: Context, tool: Tool, step: Step, count: int
    ) -> types.CallToolResult | types.InputRequiredResult:
        limiter = self._one_at_a_time if tool.stateful else None
        while isinstance(outcome := await anyio.to_thread.run_sync(step, limiter=limiter), Ask):
            count += 1
            if count > _MOST_QUESTIONS or not _can_elicit(context):
                step = partial(outcome.then, None)
            elif context.protocol_version in MODERN_PROTOCOL_VERSIONS:
                return self._hand_over(outcome, count)
            else:
                reply = await context.session.elicit_form(outcome.question, _FORM, context.request_id)
                step = partial(outcome.then, _answer(reply))
        return types.CallToolResult(
            content=[types.TextContent(text=outcome.model_dump_json())],
            structured_content=outcome.model_dump(mode="json"),
        )

    def _hand_over(self, ask: Ask[Record], count: int) -> types.InputRequiredResult:
        """From protocol 2026-07-28 a server sends no requests: the client calls again, with the answer."""
        token = secrets.token_urlsafe()
        self._asked[token] = ask, count
        form = types.ElicitRequestFormParams(message=ask.question, requested_schema=_FORM)
        return types.InputRequiredResult(
            input_requests={_APPROVE: types.ElicitRequest(params=form)}, request_state=token
        )


def _described(tool: Tool) -> types.Tool:
    return types.Tool(
        name=tool.name,
        description=tool.description,
        input_schema=tool.input_schema,
        output_schema=tool.output_schema,
        annotations=types.ToolAnnotations(
            read_only_hint=not tool.stateful, destructive_hint=False, open_world_hint=False
        ),
    )


def _can_elicit(context: Context) -> bool:
    """A capability that names no mode means forms."""
    capabilities = context.session.client_capabilities
    modes = capabilities.elicitation if capabilities else None
    return modes is not None and (modes.form is not None or modes.url is None)


def _answer(reply: object) -> bool | None:
    """Declining is a no. Dismissing the form is no answer."""
    if not isinstance(reply, types.ElicitResult) or reply.action == "cancel":
        return None
    answer = (reply.content or {}).get(_APPROVE) if reply.action == "accept" else False
    return answer if isinstance(answer, bool) else None
