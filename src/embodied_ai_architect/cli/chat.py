"""`branes chat`."""

import signal
import sys
from collections.abc import Iterator
from pathlib import Path
from typing import TYPE_CHECKING, Annotated

import typer

from embodied_ai_architect.base.errors import BranesError, InputError, MissingExtra
from embodied_ai_architect.chat.endpoint import OFFLINE
from embodied_ai_architect.cli import terminal
from embodied_ai_architect.cli.options import Json, NoInput, can_prompt, new_app, yes_or_no

if TYPE_CHECKING:
    from embodied_ai_architect.chat.agent import ArchitectAgent

_LISTED = 20
_GOODBYES = ("exit", "quit", "/exit", "/quit")

app = new_app()


@app.command()
def chat(
    message: Annotated[
        str | None, typer.Argument(help="One message. Without it, each line of input is one.")
    ] = None,
    model: Annotated[
        str | None,
        typer.Option(
            metavar="PROVIDER:NAME", envvar="BRANES_MODEL", help="The provider is anthropic or openai."
        ),
    ] = None,
    base_url: Annotated[
        str | None,
        typer.Option(
            metavar="URL",
            envvar="BRANES_BASE_URL",
            help="An OpenAI-compatible server. It gets no key but BRANES_API_KEY.",
        ),
    ] = None,
    continue_: Annotated[
        bool, typer.Option("--continue", help="Go on with the latest conversation.")
    ] = False,
    resume: Annotated[str | None, typer.Option(metavar="ID", help="Go on with this conversation.")] = None,
    list_: Annotated[bool, typer.Option("--list", help="List the latest conversations.")] = False,
    policy: Annotated[Path | None, typer.Option(metavar="FILE", help="A governance policy, as YAML.")] = None,
    timeout: Annotated[
        int, typer.Option(min=1, max=86_400, metavar="S", help="Of silence from the model.")
    ] = 120,
    as_json: Json = False,
    no_input: NoInput = False,
) -> None:
    """Talk to the architect through a language model."""
    if list_:
        _list(as_json)
        return
    if as_json and message is None:
        raise InputError("--json needs a message.")
    try:
        from embodied_ai_architect.chat.agent import ArchitectAgent
    except MissingExtra as error:
        raise InputError(f"{error}\n{OFFLINE}") from error
    from embodied_ai_architect.chat.conversation import LATEST
    from embodied_ai_architect.cli.chat_view import show_event
    from embodied_ai_architect.design.governance import GovernancePolicy

    attended = can_prompt(no_input or as_json)
    agent = ArchitectAgent(
        model,
        base_url=base_url,
        governance=GovernancePolicy.read(policy) if policy else None,
        approver=_approve if attended else None,
        on_event=None if as_json else show_event,
        conversation=resume or (LATEST if continue_ else None),
        timeout_s=timeout,
    )
    if message is None and attended:
        _converse(agent)
    elif message is not None and as_json:
        terminal.emit_json(agent.ask(message))
    else:
        for line in filter(str.strip, sys.stdin) if message is None else [message]:
            agent.ask(line)
    if agent.audit_log:
        tokens = sum(entry.cost_tokens for entry in agent.audit_log)
        terminal.warn(f"{tokens:,} tokens so far. To go on, add: --resume {agent.conversation_id}")


def _converse(agent: "ArchitectAgent") -> None:
    """A turn that fails or is interrupted does not end the conversation."""
    terminal.say(f"Talking to {agent.endpoint}. Ctrl-D or `exit` ends.")
    for line in _typed_lines():
        try:
            agent.ask(line)
        except BranesError as error:
            terminal.warn(f"Error: {error}")
        except KeyboardInterrupt:
            terminal.warn("\nInterrupted.")


def _typed_lines() -> Iterator[str]:
    try:
        while (line := typer.prompt("\nYou")).strip().lower() not in _GOODBYES:
            yield line
    except typer.Abort:
        terminal.say()


def _approve(question: str) -> bool | None:
    terminal.say(f"\n{question}")
    # The event loop's handler of Ctrl-C would leave the prompt waiting.
    handler = signal.signal(signal.SIGINT, signal.default_int_handler)
    try:
        answer = typer.prompt("y, n, or Enter to decide later", "", show_default=False)
    except typer.Abort:
        return None
    finally:
        signal.signal(signal.SIGINT, handler)
    return yes_or_no(answer)


def _list(as_json: bool) -> None:
    from embodied_ai_architect.chat.conversation import Conversation, conversation_ids

    stored = map(Conversation.load, conversation_ids()[:_LISTED])
    rows = [{"id": each.id, "first_message": "".join(each.said[:1])} for each in stored]
    if as_json:
        terminal.emit_json(rows)
    elif rows:
        terminal.table(("conversation", "first message"), (list(row.values()) for row in rows), clip=True)
    else:
        terminal.say("No conversations yet.")
