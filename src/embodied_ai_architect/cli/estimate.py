"""`branes estimate`: every row of a CSV file, written back with its figures."""

from collections.abc import Iterator, Sequence
from itertools import chain
from pathlib import Path
from typing import Annotated

import typer

from embodied_ai_architect.analysis.batch import CaseEstimate
from embodied_ai_architect.analysis.case_table import estimate_table, read_case_table
from embodied_ai_architect.base.csv_files import Table
from embodied_ai_architect.cli import terminal
from embodied_ai_architect.cli.options import Json, new_app

app = new_app()


@app.command()
def estimate(
    cases: Annotated[Path, typer.Argument(metavar="CASES.csv", help="A CSV file, or - for stdin.")],
    as_json: Json = False,
) -> None:
    """Estimate every row of a CSV file, and write the rows back with their figures.

    It reads the columns model and hardware and, if present, unit, mode, runtime, precision, host, height and
    width. An empty cell means the device's usual choice in its highest power mode, or the model's own size.
    A row that cannot be estimated gets an error and stops no other.
    """
    table = read_case_table(cases, ("model", "hardware"))
    estimates = estimate_table(table)
    rows = _own_cells(table)
    if as_json:
        header = _distinct(table.header)
        terminal.emit_json(
            [
                dict(zip(header, row, strict=True)) | found._asdict()
                for row, found in zip(rows, estimates, strict=True)
            ]
        )
    else:
        header = [*_distinct(table.header), *CaseEstimate._fields]
        terminal.emit_csv(
            chain([header], (row + _cells(found) for row, found in zip(rows, estimates, strict=True)))
        )
    if failed := sum(bool(found.error) for found in estimates):
        terminal.warn(
            f"{failed:,} of {len(estimates):,} rows could not be estimated. Their `error` says why."
        )


def _own_cells(table: Table) -> Iterator[list[str]]:
    """The rows as wide as the header: surplus cells join the last, so that none is lost."""
    last = len(table.header) - 1
    for row in table.rows:
        yield [*row[:last], table.delimiter.join(row[last:])] if table.overflow(row) else row


def _distinct(header: Sequence[str]) -> list[str]:
    """The user's columns, with `input_` before a name that an added or earlier column has."""
    names: list[str] = []
    for name in header:
        while name in CaseEstimate._fields or name in names:
            name = f"input_{name}"
        names.append(name)
    return names


def _cells(found: CaseEstimate) -> list[str]:
    if found.error:
        return [""] * (len(found) - 1) + [found.error]
    return [*(f"{figure:.6g}" for figure in found[:-2]), found.basis, ""]
