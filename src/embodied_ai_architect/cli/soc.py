"""`branes soc`: estimate a custom SoC."""

from typing import Annotated

import typer

from embodied_ai_architect.analysis.result import number
from embodied_ai_architect.analysis.soc import Figures, SocEstimate, estimate_soc
from embodied_ai_architect.base.validation import parse_record
from embodied_ai_architect.cli import terminal
from embodied_ai_architect.cli.options import Json, new_app
from embodied_ai_architect.estimation.soc.chips import ASSUMED_VOLUME
from embodied_ai_architect.estimation.soc.design import SocDesign

app = new_app("Estimate a custom SoC.")

_LABELS = {
    "area_mm2": "area, mm2",
    "fps": "frames a second",
    "power_w": "power, W",
    "latency_ms": "latency, ms",
    "unit_cost_usd": "cost without NRE, USD",
    "cost_usd": "cost with NRE, USD",
    "nre_usd": "NRE, USD",
    "mass_g": "mass, g",
}
_SLOWEST_SHOWN = 5
_LIKE_FP16 = ("bf16", "int16")


def _optional(field: str, description: str) -> object:
    return typer.Option(help=f"{description} Default: {SocDesign.model_fields[field].default}.")


@app.callback()
def soc() -> None:
    """Estimate a custom SoC."""


@app.command()
def estimate(
    model: Annotated[str, typer.Option(help="A catalogue id or an ONNX file.")],
    macs: Annotated[int, typer.Option(help="Multiply-accumulates a cycle, at the precision.")],
    sram_kb: Annotated[float, typer.Option(help="The KPU's SRAM.")],
    clock_mhz: Annotated[float, typer.Option(help="The KPU's clock.")],
    dram_gbs: Annotated[float, typer.Option(help="Peak DRAM bandwidth.")],
    node_nm: Annotated[float, typer.Option(help="The process node.")],
    precision: Annotated[str | None, _optional("precision", "int8, fp16, fp32, bf16 or int16.")] = None,
    input_size: Annotated[str | None, typer.Option(metavar="HxW", help="Default: the model's own.")] = None,
    fps: Annotated[float | None, typer.Option(help="Give power at this rate. Default: flat out.")] = None,
    voltage: Annotated[float | None, typer.Option(help="Default: the lowest that holds the clock.")] = None,
    volume: Annotated[int | None, typer.Option(help=f"Units made. Default: {ASSUMED_VOLUME}.")] = None,
    nre_usd: Annotated[float | None, typer.Option(help="Default: estimated from node and area.")] = None,
    cpu_cores: Annotated[int | None, _optional("cpu_cores", "Cortex-A76 class.")] = None,
    dram_mb: Annotated[float | None, _optional("dram_mb", "DRAM capacity.")] = None,
    cameras: Annotated[int | None, _optional("cameras", "MIPI inputs.")] = None,
    isp_mpixels_s: Annotated[float | None, _optional("isp_mpixels_s", "The image processor's rate.")] = None,
    json: Json = False,
) -> None:
    """Speed, power, area and cost of a network on a KPU, and of the chip round it."""
    if precision and precision.lower() in _LIKE_FP16:
        terminal.warn(f"Warning: {precision} is estimated as fp16, which moves the same bytes.")
        precision = "fp16"
    fields = {
        "macs": macs,
        "precision": precision,
        "sram_kb": sram_kb,
        "clock_mhz": clock_mhz,
        "voltage_v": voltage,
        "dram_gbs": dram_gbs,
        "dram_mb": dram_mb,
        "node_nm": node_nm,
        "cpu_cores": cpu_cores,
        "cameras": cameras,
        "isp_mpixels_s": isp_mpixels_s,
    }
    stated = {name: value for name, value in fields.items() if value is not None}
    design = parse_record(SocDesign, stated, "The design")
    result = estimate_soc(model, design, input_size=input_size, fps=fps, volume=volume, nre_usd=nre_usd)
    for warning in result.warnings:
        terminal.warn(f"Warning: {warning}")
    if json:
        terminal.emit_json(result)
    else:
        _show(result)


def _show(result: SocEstimate) -> None:
    terminal.say(f"{result.model} at {result.input_size} on a {result.design.label}", bold=True)
    _show_figures("Accelerator: MAC array and SRAM", result.accelerator)
    _show_figures("SoC and its DRAM, with the CPU idle", result.soc)
    for title, parts in (
        ("mm2", result.soc.area_by_block_mm2),
        ("W", result.soc.power_by_consumer_w),
        ("USD", result.soc.cost_by_item_usd),
    ):
        items = ", ".join(f"{name.replace('_', ' ')} {number(value)}" for name, value in parts.items())
        terminal.say(f"- {title}: {items or 'unknown'}", indent=2)
    _show_figures("Whole computer", result.computer)

    terminal.heading("Slowest layers")
    slowest = sorted(result.layers, key=lambda layer: -layer.time_ms)[:_SLOWEST_SHOWN]
    rows = [
        (one.layer, one.kind, number(one.time_ms), f"{one.utilisation:.0%}", one.bound) for one in slowest
    ]
    terminal.table(("layer", "kind", "ms", "MACs used", "bound by"), rows, indent=2)
    terminal.heading("Evidence")
    for line in result.evidence:
        terminal.say(f"- {line}", indent=2)


def _show_figures(title: str, figures: Figures) -> None:
    terminal.heading(title)
    rows = [
        (
            _LABELS[name],
            number(getattr(figures, name)),
            f"{number(span.low)} to {number(span.high)}",
            span.basis,
        )
        for name, span in figures.ranges.items()
    ]
    terminal.table(("figure", "estimate", "90% range", "basis"), rows, indent=2)
