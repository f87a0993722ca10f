"""Cases as the rows of a CSV file."""

import re
from collections.abc import Mapping, Sequence
from pathlib import Path

from embodied_ai_architect.analysis.batch import Case, CaseEstimate, estimate_rows
from embodied_ai_architect.base.csv_files import Table, parse_number, read_table
from embodied_ai_architect.base.errors import InputError
from embodied_ai_architect.specs.tasks import MAX_SIDE_PX, parse_size

_NAMES = Case._fields[:-2]
_THOUSANDS = re.compile(r"^(\d)[.,'\s](\d{3})$")  # no image is under ten pixels high, so 1.280 is 1280
_SYNONYMS = {
    "device": "hardware",
    "network": "model",
    "power_mode": "mode",
    "height_px": "height",
    "width_px": "width",
    "imgsz": "input_size",
}


def read_case_table(
    path: Path, required: Sequence[str], optional: Sequence[str] = (), synonyms: Mapping[str, str] = {}
) -> Table:
    """A table with these columns, and with any of a case's."""
    return read_table(path, required, (*Case._fields, "input_size", *optional), {**_SYNONYMS, **synonyms})


def cases_of(table: Table) -> list[Case | str]:
    """Each row's case, or what is wrong with the row."""
    heights, widths = _sides(table, "height"), _sides(table, "width")
    names = zip(*map(table.column, _NAMES), strict=True)
    cases: list[Case | str] = []
    for row, named, height, width, size in zip(
        table.rows, names, heights, widths, table.column("input_size"), strict=True
    ):
        if overflow := table.overflow(row):
            cases.append(overflow)
        elif isinstance(height, str) or isinstance(width, str):
            cases.append(str(height if isinstance(height, str) else width))
        elif size and height is width is None:
            cases.append(_sized(named, size))
        else:
            cases.append(Case._make((*named, height, width)))
    return cases


def estimate_table(table: Table) -> list[CaseEstimate]:
    """An estimate or an error for each row."""
    cases = cases_of(table)
    estimates = iter(estimate_rows([case for case in cases if isinstance(case, Case)]))
    return [next(estimates) if isinstance(case, Case) else CaseEstimate(error=case) for case in cases]


def _sized(named: Sequence[str], size: str) -> Case | str:
    try:
        return Case._make((*named, *parse_size(size)))
    except InputError as error:
        return str(error)


def _sides(table: Table, name: str) -> list[int | str | None]:
    cells, mark = table.column(name), table.decimal_mark(name)
    sides = {cell: _side(name, cell, mark) for cell in set(cells)}
    return [sides[cell] for cell in cells]


def _side(name: str, cell: str, decimal_mark: str | None) -> int | str | None:
    """Pixels, None for an empty cell, or what is wrong with it."""
    if not cell:
        return None
    try:
        number = cell.lower().removesuffix("px").rstrip()
        pixels = parse_number(_THOUSANDS.sub(r"\1\2", number), decimal_mark)
    except InputError as error:
        return f"{name}: {error}"
    if not (pixels.is_integer() and 0 < pixels <= MAX_SIDE_PX):
        return f"{name}: {cell!r:.40} is not a whole number of pixels from 1 to {MAX_SIDE_PX}."
    return int(pixels)
