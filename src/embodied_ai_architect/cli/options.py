"""What the commands share: their Typer settings and common flags."""

import sys
from pathlib import Path
from typing import Annotated

import typer

Json = Annotated[bool, typer.Option("--json", help="Write one JSON document to stdout.")]
NoInput = Annotated[bool, typer.Option("--no-input", help="Never prompt.")]
Report = Annotated[Path | None, typer.Option("--report", metavar="FILE", help="Write an HTML report.")]
Threads = Annotated[int | None, typer.Option(min=1, max=1024, help="By default, one for each core.")]


def new_app(description: str | None = None) -> typer.Typer:
    """The `app` of a command module. A description makes it a group of subcommands."""
    return typer.Typer(help=description, add_completion=False, rich_markup_mode=None)


def yes_or_no(answer: str) -> bool | None:
    """What a person typed at a prompt; None if it is neither."""
    return {"y": True, "yes": True, "n": False, "no": False}.get(answer.strip().lower())


def can_prompt(no_input: bool) -> bool:
    """Whether a person is there to answer."""
    return not no_input and sys.stdin.isatty() and sys.stdout.isatty()
