"""`branes usecase`: typical jobs, and what each asks of the compute."""

from typing import Annotated

import typer

from embodied_ai_architect.cli import terminal
from embodied_ai_architect.cli.listing import Columns, Limit, Words, show_facts, show_list, show_title
from embodied_ai_architect.cli.options import Json, new_app
from embodied_ai_architect.knowledge.lookup import get_usecase_requirements
from embodied_ai_architect.knowledge.search import find_similar_usecases
from embodied_ai_architect.knowledge.store import catalogue
from embodied_ai_architect.knowledge.usecase import UseCase
from embodied_ai_architect.specs.kinds import PlatformType, TaskKind

app = new_app("List, show and search use cases.")

_COLUMNS: Columns[UseCase] = {
    "platform": lambda use_case: use_case.platform,
    "cameras": lambda use_case: use_case.cameras,
    "fps": lambda use_case: use_case.constraints.min_fps,
    "ms": lambda use_case: use_case.constraints.max_latency_ms,
    "W": lambda use_case: use_case.max_power_watts,
}


@app.command("list")
def list_use_cases(
    platform: Annotated[PlatformType | None, typer.Option(case_sensitive=False, metavar="KIND")] = None,
    task: Annotated[TaskKind | None, typer.Option(case_sensitive=False, metavar="KIND")] = None,
    as_json: Json = False,
) -> None:
    """List the catalogue's use cases and your own."""
    use_cases = [
        use_case
        for use_case in catalogue().all(UseCase)
        if platform in (None, use_case.platform) and task in (None, *(each.kind for each in use_case.tasks))
    ]
    show_list(use_cases, _COLUMNS, as_json)


@app.command()
def search(
    words: Words,
    semantic: Annotated[
        bool | None,
        typer.Option(
            "--semantic/--no-semantic",
            help="By meaning too. The first --semantic downloads a 90 MB model; then it is the default.",
        ),
    ] = None,
    limit: Limit = 5,
    as_json: Json = False,
) -> None:
    """Find the use cases most like a description."""
    found = find_similar_usecases(" ".join(words), limit, semantic=semantic)
    if as_json:
        terminal.emit_json(found)
    elif found:
        terminal.table(
            ("id", "score", "why"), [(u.id, f"{u.score:.2f}", "; ".join(u.reasons)) for u in found]
        )
    else:
        terminal.say("Nothing matches. `branes usecase list` shows every use case.")


@app.command()
def show(use_case: Annotated[str, typer.Argument(metavar="USE_CASE")], as_json: Json = False) -> None:
    """Show a use case's requirements, and where each comes from."""
    found = get_usecase_requirements(use_case)
    if as_json:
        terminal.emit_json(found)
        return
    show_title(catalogue().get(UseCase, found.id))
    show_facts(found.requirements)
    terminal.say(f"\nTry: branes rank --use-case {found.id}")
