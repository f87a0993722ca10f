"""Tables in and out as CSV, however a spreadsheet saved them."""

import csv
import io
import math
import re
import sys
import unicodedata
from collections.abc import Iterable, Mapping, Sequence
from itertools import chain, islice
from pathlib import Path
from typing import NamedTuple, TextIO

from embodied_ai_architect.base.errors import InputError
from embodied_ai_architect.base.files import read_text
from embodied_ai_architect.base.validation import snake_case

MAX_BYTES = 2**26
MAX_ROWS = 500_000
MAX_COLUMNS = 256
MAX_CELLS = 5_000_000
STDIN = Path("-")

_DELIMITERS = ",;\t|"
_MOST_TITLE_LINES = 20
_END = "end"  # read after the file: it is a row of its own unless an open quote has swallowed it
_PLAIN_NUMBER = re.compile(r"[+-]?(\d+([.,]\d*)?|[.,]\d+)([eE][+-]?\d+)?", re.ASCII)
_COULD_BE_THOUSANDS = re.compile(r"[1-9]\d{0,2}([.,])\d{3}")
_STARTS_FORMULA = frozenset("=+-@\t\r")


class Table(NamedTuple):
    """Cells without their padding. Every row is at least as long as the header."""

    source: str
    header: list[str]  # as it was written
    columns: dict[str, int]  # the position of each known column that is there
    rows: list[list[str]]
    lines: list[int]  # where each row ends in the file
    delimiter: str

    def column(self, name: str) -> list[str]:
        """A known column's cells, which are empty if the file does not have it."""
        position = self.columns.get(name)
        return [""] * len(self.rows) if position is None else [row[position] for row in self.rows]

    def decimal_mark(self, name: str) -> str | None:
        """A column's decimal mark, if its cells or the file's delimiter leave no doubt."""
        plain = (cell for cell in set(self.column(name)) if _PLAIN_NUMBER.fullmatch(cell))
        marks = {mark for cell in plain for mark in ".," if mark in cell and not _may_group(cell)}
        return marks.pop() if len(marks) == 1 else "." if self.delimiter == "," else None

    def overflow(self, row: list[str]) -> str:
        """A message if the row has more cells than the header, which puts its columns in doubt."""
        if len(row) == len(self.header):
            return ""
        return (
            f"The row has {len(row)} cells and the header {len(self.header)}. "
            f"Put quotes around a cell that holds {self.delimiter!r}."
        )


def read_table(
    path: Path, required: Sequence[str], optional: Sequence[str], synonyms: Mapping[str, str]
) -> Table:
    """The table in a file, or on stdin for `-`. Its header is the first line with the required columns."""
    source = "The input" if path == STDIN else str(path)
    text = read_text(Path(source), MAX_BYTES, sys.stdin.buffer if path == STDIN else None)
    lines = io.StringIO(text, newline=None)  # no cell keeps a lone CR, which `csv` would write unquoted
    for skipped, line in enumerate(islice(iter(lines.readline, ""), _MOST_TITLE_LINES)):
        for delimiter in _DELIMITERS:
            header = _header(line, delimiter)
            names = [snake_case(re.sub(r"[()\[\]]", " ", cell)) for cell in header]
            names = [name if synonyms.get(name) in names else synonyms.get(name, name) for name in names]
            if set(required) <= set(names):
                columns = _positions(names, (*required, *optional), source)
                return Table(
                    source, header, columns, *_rows(lines, delimiter, header, source, skipped), delimiter
                )
    raise InputError(f"{source} has no header line that names {' and '.join(required)}.")


def parse_number(cell: str, decimal_mark: str | None) -> float:
    """A number with a decimal point or comma. `1,280` is refused unless its mark is known to be decimal."""
    cell = unicodedata.normalize("NFKC", cell)
    if not _PLAIN_NUMBER.fullmatch(cell) or not math.isfinite(number := float(cell.replace(",", "."))):
        raise InputError(f"{cell!r:.40} is not a plain number.")
    if (mark := _may_group(cell)) and mark != decimal_mark:
        raise InputError(
            f"{cell!r} could be {number:g} or {number * 1000:g}. Write {cell}0 or {number * 1000:g}."
        )
    return number


def write_table(file: TextIO, rows: Iterable[Sequence[str]]) -> None:
    """Comma-separated rows. Text that a spreadsheet would run as a formula gets an apostrophe before it."""
    csv.writer(file, lineterminator="\n").writerows(
        [_as_text(cell) if cell.lstrip(" \n")[:1] in _STARTS_FORMULA else cell for cell in row]
        for row in rows
    )


def _as_text(cell: str) -> str:
    return cell if cell == "-" or _PLAIN_NUMBER.fullmatch(cell) else f"'{cell}"


def _may_group(cell: str) -> str | None:
    found = _COULD_BE_THOUSANDS.fullmatch(cell)
    return found[1] if found else None


def _header(line: str, delimiter: str) -> list[str]:
    cells = next(csv.reader([line[: csv.field_size_limit()]], delimiter=delimiter, skipinitialspace=True), [])
    return [cell.strip() for cell in cells]


def _positions(names: list[str], known: Sequence[str], source: str) -> dict[str, int]:
    if len(names) > MAX_COLUMNS:
        raise InputError(f"{source} has more than the limit of {MAX_COLUMNS} columns.")
    if twice := [name for name in known if names.count(name) > 1]:
        raise InputError(f"{source} has two columns named {twice[0]}. Rename or remove one.")
    return {name: names.index(name) for name in known if name in names}


def _rows(
    file: TextIO, delimiter: str, header: list[str], source: str, skipped: int
) -> tuple[list[list[str]], list[int]]:
    reader = csv.reader(chain(file, ["\n", _END]), delimiter=delimiter, skipinitialspace=True)
    width, rows, lines = len(header), [], [skipped + 1]
    most_rows = min(MAX_ROWS, MAX_CELLS // width)
    shared: dict[str, str] = {}  # columns repeat a few names, which then take their memory once
    try:
        for cells in reader:
            row = [shared.setdefault(cell, cell) for cell in map(str.strip, cells)]
            if any(row):
                keep = len(row) == width or any(row[width:])  # too long a row is for the caller to report
                rows.append(row if keep else (row + [""] * width)[:width])
                lines.append(skipped + 1 + reader.line_num)
            if len(rows) > most_rows + 1:
                raise InputError(f"{source} has more than the limit of {most_rows:,} rows. Split it.")
    except csv.Error as error:
        raise InputError(f"{source}, after line {lines[-1]}: not valid CSV: {error}.") from error
    if cells != [_END]:
        raise InputError(f"{source}, after line {lines[-2]}: a quote opens and never closes.")
    return rows[:-1], lines[1:-1]
