"""How `list`, `show` and `search` display catalogue entries of any kind."""

from collections.abc import Callable, Iterator, Mapping, Sequence
from typing import TYPE_CHECKING, Annotated

import typer

from embodied_ai_architect.cli import terminal
from embodied_ai_architect.knowledge.entry import Entry
from embodied_ai_architect.knowledge.store import E

if TYPE_CHECKING:
    from embodied_ai_architect.knowledge.lookup import Fact

Words = Annotated[list[str], typer.Argument(metavar="WORDS...", help="What to look for.")]
Limit = Annotated[int, typer.Option("--limit", min=1, help="The most results to show.")]
Columns = Mapping[str, Callable[[E], object]]


def show_list(entries: Sequence[E], columns: Columns[E], as_json: bool) -> None:
    """One row an entry: its id, then `columns`. As JSON, the whole entries."""
    if as_json:
        terminal.emit_json(entries)
    elif entries:
        rows = ([entry.id, *(_cell(column(entry)) for column in columns.values())] for entry in entries)
        terminal.table(["id", *columns], rows)
    else:
        terminal.say("Nothing matches.")


def show_search(kind: type[E], words: Sequence[str], columns: Columns[E], limit: int, as_json: bool) -> None:
    """The entries that match the words, best first."""
    from embodied_ai_architect.knowledge.search import search

    show_list(search(kind, " ".join(words))[:limit], columns, as_json)


def show_entry(entry: Entry, as_json: bool, extra: Mapping[str, object] | None = None) -> None:
    """Every field that has a value, then any `extra` figures, then the sources."""
    fields = entry.model_dump(mode="json") | dict(extra or {})
    if as_json:
        terminal.emit_json(fields)
        return
    show_title(entry)
    shown = {key: value for key, value in fields.items() if key == "aliases" or key not in Entry.model_fields}
    terminal.table((), _rows(shown), indent=2)
    show_sources(entry.sources)


def show_facts(facts: Sequence["Fact"]) -> None:
    """Each figure, then the sources."""
    terminal.table((), [(fact.name, _cell(fact.value)) for fact in facts], indent=2)
    show_sources({fact.name: fact.source for fact in facts})


def show_title(entry: Entry) -> None:
    """The name, id and description."""
    terminal.say(f"{entry.name} ({entry.id})" if entry.name else entry.id, bold=True)
    terminal.say(f"{entry.description}\n" if entry.description else "")


def show_sources(sources: Mapping[str, str]) -> None:
    """Each source once, after the fields that it backs."""
    fields: dict[str, list[str]] = {}
    for field, source in sources.items():
        fields.setdefault(source, []).append("anything else" if field == "default" else field)
    terminal.heading("Sources")
    for source, backed in (fields or {"assumed": ["everything"]}).items():
        terminal.say(f"- {', '.join(backed)}: {source}", indent=2)


def _rows(fields: Mapping[str, object], prefix: str = "") -> Iterator[tuple[str, str]]:
    for key, value in fields.items():
        if isinstance(value, dict) and any(isinstance(part, dict | list) for part in value.values()):
            yield from _rows(value, f"{prefix}{key}.")
        elif isinstance(value, list) and any(isinstance(part, dict) for part in value):
            yield from _rows({str(number): part for number, part in enumerate(value, 1)}, f"{prefix}{key}.")
        elif value not in (None, "", [], {}):
            yield prefix + key, _cell(value)


def _cell(value: object) -> str:
    match value:
        case None:
            return "-"
        case bool():
            return "yes" if value else "no"
        case float():
            return f"{value:.6g}" if abs(value) < 1e6 else f"{value:.0f}"
        case dict():
            return ", ".join(f"{key} {_cell(part)}" for key, part in value.items() if part is not None)
        case list():
            return ", ".join(map(_cell, value))
        case _:
            return str(value)
