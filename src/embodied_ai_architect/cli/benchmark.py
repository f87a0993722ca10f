"""`branes benchmark`: a network's time on this machine."""

from typing import Annotated

import typer

from embodied_ai_architect.analysis.batch import Case
from embodied_ai_architect.calibration import machine, stopwatch
from embodied_ai_architect.calibration.benchmark import Benchmark, benchmark
from embodied_ai_architect.cli import terminal
from embodied_ai_architect.cli.model import InputShape
from embodied_ai_architect.cli.options import Json, Threads, new_app
from embodied_ai_architect.estimation.latency import LatencyModel
from embodied_ai_architect.knowledge.networks import load_network
from embodied_ai_architect.workload.onnx_import.inputs import parse_input_shapes
from embodied_ai_architect.workload.onnx_import.tensors import format_shape

app = new_app()


@app.command("benchmark")
def measure(
    model: Annotated[str, typer.Argument(metavar="MODEL", help="A catalogue id, or an ONNX file.")],
    input_shape: InputShape = None,
    threads: Threads = None,
    seconds: Annotated[float, typer.Option(min=0, max=600, help="How long to time it for.")] = 3,
    provider: Annotated[str, typer.Option(help="An execution provider, such as cuda.")] = "cpu",
    hardware: Annotated[str | None, typer.Option(help="Show this device's estimate beside it.")] = None,
    as_json: Json = False,
) -> None:
    """Measure a network on this machine with ONNX Runtime. Where weights are missing, it uses random ones."""
    network = load_network(model, parse_input_shapes(input_shape or []))
    target = Case(model, hardware).target() if hardware else None
    setting = stopwatch.Setting(threads or machine.usable_cores(), stopwatch.provider_named(provider))
    found = benchmark(model, network, setting, seconds)
    estimate = LatencyModel([target]).run(network).latency_ms.at(0) if target else None
    if as_json:
        terminal.emit_json(found._asdict() | {"estimate": estimate and estimate._asdict()})
    else:
        _show(found)
        if target and estimate:
            value, low, high, basis = estimate
            terminal.say(
                f"\nEstimate for {target.label}: {value:.4g} ms ({low:.4g} to {high:.4g}, {basis}), "
                f"{value / found.latency_ms - 1:+.0%} against this."
            )
    if not found.steady:
        terminal.warn(stopwatch.UNSTEADY_ADVICE)


def _show(found: Benchmark) -> None:
    terminal.say(f"{found.model}: {found.latency_ms:.4g} ms, the median of {found.runs} runs", bold=True)
    rows = [
        ("fastest", f"{found.fastest_ms:.4g} ms"),
        ("90th percentile", f"{found.p90_ms:.4g} ms"),
        ("throughput", f"{found.throughput_fps:.4g} fps, one at a time"),
        *(("input", f"{name} {format_shape(shape)}") for name, shape in found.inputs.items()),
        ("weights", "random" if found.random_weights else "the file's"),
        ("runtime", f"{found.runtime}, {found.provider}, {found.threads} thread(s)"),
        ("machine", found.machine),
    ]
    terminal.table((), rows, indent=2)
