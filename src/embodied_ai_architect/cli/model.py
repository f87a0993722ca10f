"""`branes model`: the catalogue's networks, and the user's own ONNX files."""

from pathlib import Path
from typing import Annotated

import typer

from embodied_ai_architect.cli import terminal
from embodied_ai_architect.cli.listing import Columns, Limit, Words, show_entry, show_list, show_search
from embodied_ai_architect.cli.options import Json, new_app
from embodied_ai_architect.knowledge.model import Model, ModelTask
from embodied_ai_architect.knowledge.networks import add_model, load_model, load_network, remove_model
from embodied_ai_architect.knowledge.store import catalogue
from embodied_ai_architect.workload.network import Network
from embodied_ai_architect.workload.onnx_import.inputs import parse_input_shapes
from embodied_ai_architect.workload.onnx_import.tensors import format_shape
from embodied_ai_architect.workload.summary import summarize

app = new_app("List, show, search, inspect, add and remove networks.")

InputShape = Annotated[
    list[str] | None,
    typer.Option("--input-shape", metavar="NAME=1x3x96x128", help="Fix a dynamic input. Repeat it for each."),
]
Task = Annotated[ModelTask | None, typer.Option(case_sensitive=False, help="What the network does.")]

_COLUMNS: Columns[Model] = {
    "task": lambda model: model.task,
    "input": lambda model: model.input_size,
    "MACs": lambda model: _count(model.macs),
    "params": lambda model: _count(model.params),
    "accuracy": lambda model: model.accuracy and f"{model.accuracy:.1f} {model.metric or ''}",
}


@app.command("list")
def list_models(
    task: Task = None,
    family: Annotated[str | None, typer.Option(help="Such as yolov8 or resnet.")] = None,
    as_json: Json = False,
) -> None:
    """List the catalogue's networks and your own."""
    models = [
        model
        for model in catalogue().all(Model)
        if task in (None, model.task) and (family is None or family.lower() == model.family)
    ]
    show_list(models, _COLUMNS, as_json)


@app.command()
def search(words: Words, limit: Limit = 10, as_json: Json = False) -> None:
    """Find networks by name, task or description."""
    show_search(Model, words, _COLUMNS, limit, as_json)


@app.command()
def show(model: Annotated[str, typer.Argument(metavar="MODEL")], as_json: Json = False) -> None:
    """Show a network's entry and its sources."""
    show_entry(load_model(model), as_json)


@app.command()
def inspect(
    model: Annotated[str, typer.Argument(metavar="FILE", help="An ONNX file, or a catalogue id.")],
    input_shape: InputShape = None,
    as_json: Json = False,
) -> None:
    """Count the work in a network. Its weights are not needed."""
    network = load_network(model, parse_input_shapes(input_shape or []))
    summary = summarize(network)
    if as_json:
        terminal.emit_json(summary._asdict())
        return
    terminal.say(summary.name, bold=True)
    figures = [
        *(("input", f"{name} {format_shape(shape)}") for name, shape in summary.inputs.items()),
        *(("output", f"{name} {format_shape(shape)}") for name, shape in summary.outputs.items()),
        ("MACs", f"{_count(summary.macs)} ({summary.macs:,})"),
        ("parameters", f"{_count(summary.params)} ({summary.params:,})"),
        ("activations", f"{_count(summary.peak_activation_elements)} values at the peak"),
    ]
    terminal.table((), figures, indent=2)
    terminal.say()
    shares = {name: f"{macs / summary.macs:.1%}" for name, macs in summary.macs_by_class.items() if macs}
    rows = [(name, count, shares.get(name, "-")) for name, count in summary.layers.items()]
    terminal.table(("class", "layers", "share of MACs"), rows, indent=2)
    _show_doubts(network)


@app.command()
def add(
    file: Annotated[Path, typer.Argument(metavar="FILE", help="An ONNX file.")],
    model_id: Annotated[
        str | None, typer.Option("--id", "--name", help="Made lower case. By default, the file's name.")
    ] = None,
    task: Task = None,
    accuracy: Annotated[float | None, typer.Option(help="In percent, in floating point.")] = None,
    metric: Annotated[str | None, typer.Option(help="Of the accuracy, such as top1 or map50_95.")] = None,
    dataset: Annotated[str | None, typer.Option(help="What the accuracy was measured on.")] = None,
    input_shape: InputShape = None,
    force: Annotated[bool, typer.Option("--force", help="Replace your model of the same id.")] = False,
    as_json: Json = False,
) -> None:
    """Add your own network, so that every command takes its id. Only its layer table is kept."""
    network = load_network(file, parse_input_shapes(input_shape or []))
    facts = {"id": model_id, "task": task, "accuracy": accuracy, "metric": metric, "dataset": dataset}
    model = add_model(
        network, {name: fact for name, fact in facts.items() if fact is not None}, overwrite=force
    )
    if as_json:
        terminal.emit_json(
            model.model_dump() | {"unknown_ops": network.unknown_ops, "caveats": network.caveats}
        )
        return
    terminal.say(f"Added {model.id}: {_count(model.macs)} MACs, {_count(model.params)} parameters.")
    terminal.say(f"Try: branes rank --model {model.id}")
    _show_doubts(network)


@app.command()
def remove(model: Annotated[str, typer.Argument(metavar="MODEL")], as_json: Json = False) -> None:
    """Remove a network that you added."""
    removed = remove_model(model)
    if as_json:
        terminal.emit_json({"removed": removed.id})
    else:
        terminal.say(f"Removed {removed.id}.")


def _show_doubts(network: Network) -> None:
    unknown = [f"Unknown operator {name}: any work in it is not counted." for name in network.unknown_ops]
    if doubts := [*unknown, *network.caveats]:
        terminal.heading("Notes")
        terminal.say("\n".join(f"- {doubt}" for doubt in doubts), indent=2)


def _count(number: int) -> str:
    """4371993600 as `4.37 G`."""
    for size, prefix in ((1e12, "T"), (1e9, "G"), (1e6, "M"), (1e3, "k")):
        if number >= size * 0.9995:
            return f"{number / size:.3g} {prefix}"
    return str(number)
