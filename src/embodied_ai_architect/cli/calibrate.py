"""`branes calibrate`: fit the cost model to this machine, or to the user's own measurements."""

from pathlib import Path
from typing import Annotated

import typer

from embodied_ai_architect.base.errors import InputError
from embodied_ai_architect.calibration import machine, refinement
from embodied_ai_architect.calibration.reading_table import refine_from_file
from embodied_ai_architect.cli import terminal
from embodied_ai_architect.cli.options import Json, Threads, new_app
from embodied_ai_architect.knowledge.device import Device
from embodied_ai_architect.knowledge.store import catalogue

app = new_app()

_USUAL_ID = "this-machine"


@app.command()
def calibrate(
    measurements: Annotated[
        Path | None, typer.Argument(metavar="[MEASUREMENTS.csv]", help="Your own measurements.")
    ] = None,
    hardware: Annotated[str | None, typer.Option(help="The device that the file measures.")] = None,
    device_id: Annotated[
        str | None, typer.Option("--id", "--name", help=f"Of the new device; by default {_USUAL_ID}.")
    ] = None,
    like: Annotated[str | None, typer.Option(help="Take power, price and mass from this device.")] = None,
    threads: Threads = None,
    seconds: Annotated[int, typer.Option(min=1, max=240, help="The most time to spend on probes.")] = 180,
    force: Annotated[bool, typer.Option("--force", help="Replace your device of the same id.")] = False,
    forget: Annotated[
        str | None, typer.Option(metavar="DEVICE", help="Delete what you have measured of a device.")
    ] = None,
    as_json: Json = False,
) -> None:
    """Time probe networks on this machine's CPU and save a new device, or refine any device from a file.

    The file has the columns of `branes estimate`, with latency_ms or throughput_fps, and optionally power_w.
    """
    probing = device_id or like or threads or force
    if sum(map(bool, (probing, measurements or hardware, forget))) > 1 or (hardware and not measurements):
        raise InputError(
            "Give one of: a file of measurements, with --hardware if it names no device; --forget DEVICE; "
            "or, to time this machine, any of --id, --like, --threads and --force."
        )
    if forget:
        _forget(catalogue().get(Device, forget).id, as_json)
    elif measurements:
        _refine(measurements, hardware, as_json)
    else:
        _probe(device_id or _USUAL_ID, like, threads or machine.usable_cores(), seconds, force, as_json)


def _probe(device_id: str, like: str | None, threads: int, seconds: int, force: bool, as_json: bool) -> None:
    from embodied_ai_architect.calibration import probing, stopwatch

    likeness = catalogue().get(Device, like) if like else None
    with terminal.progress("Timing probe networks") as advance:
        done = probing.calibrate_machine(
            device_id, stopwatch.Setting(threads), seconds, likeness, force, advance
        )
    fitted = done.refinement
    if as_json:
        terminal.emit_json(fitted._asdict() | {"path": done.path, "steady": done.steady})
    else:
        terminal.say(f"Saved {device_id} in {done.path}.", bold=True)
        terminal.say(
            f"It is fitted to {fitted.measurements} probe networks, run with {threads} thread(s). The median "
            f"error on probes left out of the fit is {fitted.latency_error_after:.1%}."
        )
        if not likeness:
            terminal.say("Its power is assumed, and its price and mass unknown. Give your own in that file.")
        terminal.say(f"Try: branes check --model yolov8n --hardware {device_id}")
    if not done.steady:
        terminal.warn(stopwatch.UNSTEADY_ADVICE)


def _refine(path: Path, hardware: str | None, as_json: bool) -> None:
    refined = refine_from_file(path, hardware)
    if as_json:
        terminal.emit_json({"devices": [each._asdict() for each in refined]})
        return
    for each in refined:
        terminal.say(
            f"{each.hardware} is now fitted to {each.measurements} measurement(s) of yours.", bold=True
        )
        errors = [("latency", *each[2:4]), ("power", *each[4:6])]
        rows = [(name, f"{old:.1%}", f"{new:.1%}") for name, old, new in errors if old is not None]
        terminal.table(("median error", "before", "now, on networks left out of the fit"), rows, indent=2)


def _forget(device_id: str, as_json: bool) -> None:
    forgotten = refinement.forget(device_id)
    if as_json:
        terminal.emit_json({"hardware": device_id, "forgotten": forgotten})
    else:
        terminal.say(f"{'Deleted your' if forgotten else 'You have no'} measurements of {device_id}.")
