"""`branes rank`."""

import math
from itertools import groupby
from typing import Annotated, Unpack

import typer

from embodied_ai_architect.analysis.query import Query
from embodied_ai_architect.analysis.rank import RankedDevice, rank_hardware
from embodied_ai_architect.analysis.result import number
from embodied_ai_architect.cli import terminal
from embodied_ai_architect.cli.options import Json, NoInput, new_app
from embodied_ai_architect.cli.query_flags import with_query_flags
from embodied_ai_architect.knowledge.targets import usual_runtime

app = new_app()


@app.command()
@with_query_flags
def rank(
    every_setup: Annotated[
        bool, typer.Option("--every-setup", help="A line for each power mode, runtime and precision.")
    ] = False,
    as_json: Json = False,
    _no_input: NoInput = False,
    **query: Unpack[Query],
) -> None:
    """Every device for a workload: passing ones first, cheapest first."""
    ranked = rank_hardware(every_setup=every_setup, **query)
    if as_json:
        terminal.emit_json(ranked)
    else:
        show_ranking(ranked)
    raise terminal.exit_with(ranked[0].verdict)


def show_ranking(ranked: list[RankedDevice]) -> None:
    """A line for each device, under its verdict."""
    limited = {name for name, metric in ranked[0].metrics.items() if metric.required}
    speed, unit = (
        ("throughput", "fps") if limited & {"latency", "throughput"} == {"throughput"} else ("latency", "ms")
    )
    rows: list[tuple[str, ...]] = []
    for verdict, entries in groupby(ranked, lambda entry: entry.verdict):
        rows += [(verdict, *[""] * 5), *(_row(entry, speed) for entry in entries)]
    terminal.table(("", "USD", unit, "W", "headroom", "set-up"), rows)
    terminal.say("\n~ assumed price, * out of production. USD and W include the host or carrier.")
    if ranked[0].verdict == "FAIL":
        nearest = max(ranked, key=lambda entry: -math.inf if entry.headroom is None else entry.headroom)
        terminal.say(f"No device passes. The nearest miss is {nearest.hardware}.")


def _row(entry: RankedDevice, speed: str) -> tuple[str, ...]:
    name, design = " " + entry.hardware + ("" if entry.in_production else "*"), entry.design
    if design is None:
        return name, "", "", "", "", "no such set-up"
    figures = [entry.metrics[dimension].measured for dimension in ("cost", speed, "energy")]
    price, *rest = ("?" if figure is None else number(figure).replace(",", "") for figure in figures)
    limit = entry.bottleneck if entry.limiting == "throughput" else (entry.limiting or "").partition("_")[0]
    headroom = (
        "cannot run" if entry.limiting == "support" else f"{limit} {max(entry.headroom or 0, -999):+.0f}%"
    )
    usual = ("default", usual_runtime(entry.hardware))
    set_up = [part for part in (design.mode, design.runtime) if part not in usual]
    return name, "~" * entry.price_assumed + price, *rest, headroom, " ".join([*set_up, design.precision])
