"""`branes hardware`: the catalogue's devices and sensors."""

from typing import Annotated

import typer

from embodied_ai_architect.cli import terminal
from embodied_ai_architect.cli.listing import (
    Columns,
    Limit,
    Words,
    show_entry,
    show_facts,
    show_list,
    show_search,
)
from embodied_ai_architect.cli.options import Json, new_app
from embodied_ai_architect.knowledge.device import Device
from embodied_ai_architect.knowledge.entry import name_key
from embodied_ai_architect.knowledge.lookup import get_hardware_spec
from embodied_ai_architect.knowledge.relations import devices_with
from embodied_ai_architect.knowledge.sensor import Sensor
from embodied_ai_architect.knowledge.store import catalogue
from embodied_ai_architect.specs.kinds import Precision, UnitKind

app = new_app("List, show and search devices and sensors.")

Sensors = Annotated[bool, typer.Option("--sensors", help="Sensors, in place of devices.")]

_DEVICE_COLUMNS: Columns[Device] = {
    "TOPS": lambda device: float(f"{max(next(iter(device.units.values())).peak_gops.values()) / 1000:.3g}"),
    "GB": lambda device: device.memory_gb,
    "busy W": lambda device: round(device.busy_w, 2),
    "USD": lambda device: device.price_usd and f"{'~' * device.is_assumed('price_usd')}{device.price_usd:g}",
    "units": lambda device: " ".join([*device.units, *(["+host"] if device.hosts else [])]),
}
_SENSOR_COLUMNS: Columns[Sensor] = {
    "kind": lambda sensor: sensor.kind,
    "pixels": lambda sensor: sensor.resolution,
    "Hz": lambda sensor: sensor.rate_hz,
    "range m": lambda sensor: sensor.range_m,
    "W": lambda sensor: sensor.power_w,
    "g": lambda sensor: sensor.mass_g,
}
_LEGEND = (
    "\nTOPS: the dense peak of the first unit. Watts and price leave out carrier and host. ~ is assumed."
)


@app.command("list")
def list_hardware(
    vendor: Annotated[str | None, typer.Option(help="Such as NVIDIA or Rockchip.")] = None,
    unit: Annotated[UnitKind | None, typer.Option(case_sensitive=False, help="With this unit.")] = None,
    runtime: Annotated[str | None, typer.Option(help="With this runtime, such as tensorrt.")] = None,
    precision: Annotated[
        Precision | None, typer.Option(case_sensitive=False, help="In this precision.")
    ] = None,
    as_json: Json = False,
) -> None:
    """List the catalogue's devices and your own."""
    devices = [catalogue().get(Device, device_id) for device_id in devices_with(unit, runtime, precision)]
    devices = [device for device in devices if name_key(vendor or "") in name_key(device.vendor)]
    show_list(devices, _DEVICE_COLUMNS, as_json)
    if devices and not as_json:
        terminal.say(_LEGEND)


@app.command()
def search(words: Words, sensors: Sensors = False, limit: Limit = 10, as_json: Json = False) -> None:
    """Find devices by name, maker, unit, runtime or description."""
    if sensors:
        show_search(Sensor, words, _SENSOR_COLUMNS, limit, as_json)
    else:
        show_search(Device, words, _DEVICE_COLUMNS, limit, as_json)


@app.command()
def show(
    device: Annotated[str, typer.Argument(metavar="DEVICE", help="An id, name or alias.")],
    spec: Annotated[str | None, typer.Option(help="Only this figure, such as memory_gb.")] = None,
    as_json: Json = False,
) -> None:
    """Show a device's figures and their sources."""
    if spec is None:
        show_entry(catalogue().get(Device, device), as_json)
    elif as_json:
        terminal.emit_json(get_hardware_spec(device, spec))
    else:
        show_facts(get_hardware_spec(device, spec).facts)


@app.command("sensors")
def list_sensors(
    sensor: Annotated[str | None, typer.Argument(metavar="[SENSOR]", help="An id, name or alias.")] = None,
    as_json: Json = False,
) -> None:
    """List the sensors, or show one with its sources."""
    if sensor is None:
        show_list(catalogue().all(Sensor), _SENSOR_COLUMNS, as_json)
    else:
        show_entry(catalogue().get(Sensor, sensor), as_json)
