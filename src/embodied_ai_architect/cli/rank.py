"""`branes rank`."""

from typing import Annotated, Unpack

import typer

from embodied_ai_architect.analysis.query import Query
from embodied_ai_architect.analysis.rank import RankedDevice, rank_hardware
from embodied_ai_architect.analysis.result import number
from embodied_ai_architect.cli import terminal
from embodied_ai_architect.cli.options import Json, NoInput, new_app
from embodied_ai_architect.cli.query_flags import with_query_flags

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
        header = ("", "device", "USD", "ms", "fps", "W", "limited by; set-up")
        terminal.table(header, map(_row, ranked))
        terminal.say("\n~ assumed price   * out of production. Prices and watts include the host or carrier.")
    raise terminal.exit_with(ranked[0].verdict)


def _row(entry: RankedDevice) -> tuple[str, ...]:
    name = entry.hardware + ("" if entry.in_production else "*")
    if entry.design is None:
        return entry.verdict, name, "", "", "", "", "no such set-up"
    figures = [entry.metrics[dimension].measured for dimension in ("cost", "latency", "throughput", "energy")]
    price, *rest = ("?" if figure is None else number(figure) for figure in figures)
    design = entry.design
    limit = f"{entry.limiting} {entry.headroom:+.0f}%" if entry.limiting else "cannot run"
    if entry.limiting in ("latency", "throughput"):
        limit += f" ({entry.bottleneck})"
    mode = "" if design.mode == "default" else f"{design.mode} "
    return (
        entry.verdict,
        name,
        "~" * entry.price_assumed + price,
        *rest,
        f"{limit}; {mode}{design.runtime} {design.precision}",
    )
