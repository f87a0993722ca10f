"""The `branes` command: finds the subcommand, and turns errors into messages and exit statuses."""

import os
import sys
from importlib import import_module
from typing import Annotated, Any

import typer
from typer.core import TyperCommand, TyperGroup

from embodied_ai_architect.base.errors import BranesError

INTERNAL_ERROR = 70

# Each is a module of this package with a Typer `app`. Only the one that runs is imported.
COMMANDS = {
    "check": "Can this model run on this device, within these limits?",
    "rank": "Every device for a workload: passing ones first, cheapest first.",
    "design": "Qualify a goal, design the compute for it, and manage runs.",
    "estimate": "Estimate every row of a CSV file.",
    "soc": "Estimate a custom SoC.",
    "spec": "Create, validate and compare stored specs.",
    "hardware": "List, show and search devices and sensors.",
    "model": "List, show, search, inspect and add networks.",
    "usecase": "List, show and search use cases.",
    "experience": "Show what earlier runs taught.",
    "benchmark": "Measure a network on this machine.",
    "calibrate": "Fit the cost model to this machine or to your measurements.",
    "chat": "Talk to the architect through a language model.",
    "mcp": "Serve the tools to an MCP client over stdio.",
}


class _LazyGroup(TyperGroup):
    def list_commands(self, ctx: Any) -> list[str]:
        return list(COMMANDS)

    def get_command(self, ctx: Any, cmd_name: str) -> Any:
        return TyperCommand(cmd_name, help=COMMANDS[cmd_name]) if cmd_name in COMMANDS else None

    def resolve_command(self, ctx: Any, args: list[str]) -> Any:
        name, _, rest = super().resolve_command(ctx, args)
        if name is None:
            return None, None, rest
        command = typer.main.get_command(import_module(f"{__package__}.{name}").app)
        command.name = name
        return name, command, rest


app = typer.Typer(cls=_LazyGroup, no_args_is_help=True, rich_markup_mode=None, pretty_exceptions_enable=False)


def _show_version(wanted: bool) -> None:
    if wanted:
        from importlib.metadata import version

        typer.echo(f"branes {version('branes-architect')}")
        raise typer.Exit


@app.callback()
def branes(
    version: Annotated[
        bool, typer.Option("--version", callback=_show_version, is_eager=True, help="Show the version.")
    ] = False,
) -> None:
    """Hardware/software co-design for embodied AI."""


def run() -> None:
    """Run the command line."""
    try:
        app(prog_name="branes")
    except BranesError as error:
        _fail(str(error), error.exit_status, getattr(error, "candidates", ()))
    except Exception as error:
        if os.environ.get("BRANES_DEBUG"):
            raise
        _fail(f"Internal error: {error!r}. BRANES_DEBUG=1 shows where.", INTERNAL_ERROR, ())


def _fail(message: str, status: int, candidates: tuple[str, ...]) -> None:
    from embodied_ai_architect.cli import terminal

    if "--json" in sys.argv:
        terminal.emit_json({"error": message, "candidates": candidates})
    terminal.warn(f"Error: {message}")
    sys.exit(status)
