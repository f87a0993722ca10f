"""The architect as a conversation. The model words things; the tools and the person decide."""

import asyncio
from collections.abc import Callable
from importlib.util import find_spec

from pydantic import ValidationError

from embodied_ai_architect.base.errors import InputError, MissingExtra, StorageError

if not all(map(find_spec, ("pydantic_ai", "anthropic", "openai"))):
    raise MissingExtra("Chat", "chat")

from pydantic_ai.messages import ModelMessagesTypeAdapter

from embodied_ai_architect.analysis.question import MAX_CHARACTERS
from embodied_ai_architect.chat.claims import subjects_in
from embodied_ai_architect.chat.conversation import Conversation
from embodied_ai_architect.chat.endpoint import Endpoint, without_keys
from embodied_ai_architect.chat.events import Event, Text, ToolError, ToolResult, Turn, Withheld
from embodied_ai_architect.chat.providers import connected
from embodied_ai_architect.chat.toolbox import Approver
from embodied_ai_architect.chat.turn import TurnRunner
from embodied_ai_architect.design.governance import AuditEntry, GovernancePolicy
from embodied_ai_architect.specs.quantities import find_quantities
from embodied_ai_architect.tools.prompts import Prompt
from embodied_ai_architect.tools.registry import default_registry
from embodied_ai_architect.tools.session import Session


class ArchitectAgent:
    """One conversation, stored after every turn.

    `approver` is given each question that only a person may answer, and returns yes, no, or None to leave it
    open. `conversation` is the id of an earlier one, or `latest`; its policy holds unless another is given.
    """

    def __init__(
        self,
        model: str | None = None,
        *,
        base_url: str | None = None,
        governance: GovernancePolicy | None = None,
        approver: Approver | None = None,
        on_event: Callable[[Event], None] | None = None,
        conversation: str | None = None,
        timeout_s: float = 120,
    ) -> None:
        self.endpoint = Endpoint.choose(model, base_url)
        self._registry = default_registry()
        self._approver = approver
        self._on_event = on_event or (lambda event: None)
        self._timeout_s = timeout_s
        self._stored = Conversation.load(conversation) if conversation else Conversation()
        try:
            self._messages = ModelMessagesTypeAdapter.validate_python(self._stored.messages)
        except ValidationError as error:
            raise StorageError(
                f"Conversation {self._stored.id} is damaged or from a newer version."
            ) from error
        self._session = Session.under(governance or self._stored.policy)
        self._session.guard.audit_log += self._stored.audit_log
        self._session.goals |= {goal.id: goal for goal in self._stored.goals}

    @property
    def conversation_id(self) -> str:
        """What continues this conversation later."""
        return self._stored.id

    @property
    def audit_log(self) -> tuple[AuditEntry, ...]:
        """Each request to the model with its tokens, and each assumption or spec that the person judged."""
        return tuple(self._session.guard.audit_log)

    def ask(self, message: str) -> Turn:
        """Answer one message. `on_event` is told of each step as it happens."""
        return asyncio.run(self.ask_async(message))

    async def ask_async(self, message: str) -> Turn:
        """`ask`, within a running event loop."""
        message = without_keys(message.strip()).encode(errors="replace").decode()
        if not 0 < len(message) <= MAX_CHARACTERS:
            raise InputError(f"A message has 1 to {MAX_CHARACTERS} characters; this one has {len(message)}.")
        stored, session = self._stored, self._session
        session.said, session.runs = [*stored.said, message], []
        spent = session.guard.tokens_spent
        # A message that names or numbers anything may be about a case that the earlier results do not cover.
        earlier = () if subjects_in(message) or find_quantities(message) else stored.evidence
        turn = TurnRunner(self._registry, session, self._approver, self._on_event, self._messages, earlier)
        reminder = f"[{Prompt.WITHHELD} {stored.withheld}.]\n\n" if stored.withheld else ""
        try:
            checked = await turn.check(message)
            async with connected(self.endpoint, self._timeout_s) as model:
                await turn.converse(model, f"{reminder}{message}{checked}")
        finally:
            self._store(turn, message)
        return Turn(
            conversation_id=stored.id,
            reply="".join(event.text for event in turn.events if isinstance(event, Text)).strip(),
            withheld=self._stored.withheld,
            results=tuple(event for event in turn.events if isinstance(event, ToolResult)),
            errors=tuple(event for event in turn.events if isinstance(event, ToolError)),
            tokens=session.guard.tokens_spent - spent,
        )

    def _store(self, turn: TurnRunner, message: str) -> None:
        self._messages = turn.messages
        self._stored = self._stored.replace(
            policy=self._session.guard.policy,
            audit_log=self.audit_log,
            said=(*self._stored.said, message),
            goals=tuple(self._session.goals.values()),
            evidence=tuple(turn.evidence),
            withheld=next((event.reason for event in turn.events if isinstance(event, Withheld)), None),
            messages=ModelMessagesTypeAdapter.dump_python(turn.messages, mode="json"),
        )
        self._stored.save()
