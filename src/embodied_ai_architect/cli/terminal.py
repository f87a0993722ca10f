"""All terminal output. Text is always shown as text: never as markup, never as control codes."""

import io
import os
import re
import shutil
import sys
import textwrap
from collections.abc import Callable, Iterable, Iterator, Sequence
from contextlib import contextmanager
from itertools import zip_longest

import typer
from pydantic_core import to_json

_CONTROL_CODES = re.compile(r"[\x00-\x08\x0b-\x1f\x7f-\x9f\ud800-\udfff]")
_VERDICT_COLOURS = {"PASS": "green", "FAIL": "red", "PARTIAL": "yellow", "UNKNOWN": "bright_black"}
_LEADING_VERDICT = re.compile(rf"(?:^|(?<=  ))({'|'.join(_VERDICT_COLOURS)})\b")
_EXIT_STATUS = {"PASS": 0, "FAIL": 1, "PARTIAL": 4, "UNKNOWN": 4}
_WIDEST = 120
_BAR = 40


def say(text: str = "", *, indent: int = 0, bold: bool = False, margin: str = "") -> None:
    """A paragraph on stdout, wrapped to the terminal. Every line starts with `margin`."""
    for paragraph in printable(text).split("\n"):
        hang = " " * (indent + (2 if paragraph.startswith("- ") else 0))
        lines = _wrap(paragraph, _width(), margin + " " * indent, margin + hang)
        _write("\n".join(lines), bold)


def heading(text: str) -> None:
    """A bold line after an empty one."""
    say(f"\n{text}", bold=True)


def table(
    header: Sequence[str], rows: Iterable[Sequence[object]], *, indent: int = 0, clip: bool = False
) -> None:
    """Aligned columns. The last one wraps to fit the terminal, or is clipped; an empty header is left out."""
    cells = [[printable(str(cell)) for cell in row] for row in ([header] if header else []) + list(rows)]
    widths = [max(map(len, column)) for column in zip_longest(*cells, fillvalue="")]
    for number, row in enumerate(cells):
        lead = " " * indent + "".join(
            cell.ljust(width + 2) for cell, width in zip(row[:-1], widths, strict=False)
        )
        if clip:
            row[-1] = _clipped(row[-1], _width() - len(lead))
        room = max(_width(), len(lead) + widths[-1] if _width() - len(lead) < 16 else 0)
        _write(
            "\n".join(_wrap(row[-1], room, lead, " " * len(lead))) or lead.rstrip(),
            bool(header) and not number,
        )


def warn(text: str) -> None:
    """A line on stderr."""
    typer.echo(printable(text), err=True)


@contextmanager
def status(text: str) -> Iterator[None]:
    """A line on stderr that says what is going on, and is gone when the block ends."""
    update_status(text)
    try:
        yield
    finally:
        update_status("")


def update_status(text: str) -> None:
    """Rewrite the status line. Only a terminal gets it."""
    if sys.stderr.isatty():
        typer.echo(f"\r{_clipped(printable(text), _width() - 1).ljust(_width() - 1)}\r", err=True, nl=False)


@contextmanager
def progress(label: str) -> Iterator[Callable[[float], None]]:
    """A bar on stderr, given the share that is done: redrawn on a terminal, else a line for each tenth."""
    redraws, shown = sys.stderr.isatty(), -1

    def advance(share: float) -> None:
        nonlocal shown
        percent = min(int(100 * share), 100) if redraws else min(int(10 * share), 10) * 10
        if percent > shown:
            shown = percent
            bar = f"{label} [{'#' * (percent * _BAR // 100):-<{_BAR}}] {percent:3}%"
            typer.echo(f"\r{bar}" if redraws else bar, nl=not redraws, err=True)

    try:
        yield advance
    finally:
        if redraws and shown >= 0:
            typer.echo(err=True)


def emit_json(document: object) -> None:
    """A record, or plain data that may hold records, as the one JSON document on stdout."""
    sys.stdout.write(to_json(document, indent=2, inf_nan_mode="null", ensure_ascii=True).decode() + "\n")


def emit_csv(rows: Iterable[Sequence[str]]) -> None:
    """A table on stdout. A file gets it in UTF-8, whatever the locale; a terminal without control codes."""
    from embodied_ai_architect.base.csv_files import write_table

    if sys.stdout.isatty():
        rows = ([printable(cell) for cell in row] for row in rows)
    elif isinstance(sys.stdout, io.TextIOWrapper):
        sys.stdout.reconfigure(encoding="utf-8", errors="replace")
    write_table(sys.stdout, rows)


def exit_with(verdict: str) -> typer.Exit:
    """The exit that stands for a verdict."""
    return typer.Exit(_EXIT_STATUS[verdict])


def printable(text: str) -> str:
    """Text without the control codes that could drive a terminal."""
    return _CONTROL_CODES.sub("\ufffd", text)


def _width() -> int:
    return min(shutil.get_terminal_size().columns, _WIDEST)


def _clipped(text: str, width: int) -> str:
    line = " ".join(text.split())
    return line if len(line) <= width else line[: max(width - 3, 0)] + "..."


def _wrap(text: str, width: int, first: str, rest: str) -> list[str]:
    if text and len(first) + len(text) <= width:
        return [first + text]
    return textwrap.wrap(
        text,
        width,
        initial_indent=first,
        subsequent_indent=rest,
        break_on_hyphens=False,
        break_long_words=False,
    )


def _write(text: str, bold: bool) -> None:
    if not os.environ.get("NO_COLOR"):
        text = _LEADING_VERDICT.sub(
            lambda word: typer.style(word[1], _VERDICT_COLOURS[word[1]], bold=True), text
        )
        text = typer.style(text, bold=True) if bold else text
    typer.echo(text)
