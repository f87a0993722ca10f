"""A spec against the catalogue."""

from collections.abc import Iterator

from embodied_ai_architect.base.errors import AmbiguousName, InputError
from embodied_ai_architect.knowledge.algorithm import Algorithm
from embodied_ai_architect.knowledge.device import Device
from embodied_ai_architect.knowledge.entry import Entry
from embodied_ai_architect.knowledge.model import Model
from embodied_ai_architect.knowledge.networks import is_model_file, load_model
from embodied_ai_architect.knowledge.sensor import Sensor
from embodied_ai_architect.knowledge.store import catalogue
from embodied_ai_architect.knowledge.template import Template, load_template
from embodied_ai_architect.specs.system import SystemSpec


def check_names(spec: SystemSpec, where: str) -> SystemSpec:
    """The spec, if every device, network, algorithm, sensor and template that it names exists."""
    for path, kind, name in _names(spec):
        try:
            if name and kind is Model and is_model_file(name):
                load_model(name)
            elif name:
                catalogue().get(kind, name)
        except (InputError, AmbiguousName) as error:
            raise InputError(f"{where}: {path}: {error}") from error
    return spec


def spec_for_template(name: str) -> SystemSpec:
    """A spec that says only which kind of platform it is for."""
    template = load_template(name)
    return SystemSpec(platform_type=template.platform_type, template=template.id)


def _names(spec: SystemSpec) -> Iterator[tuple[str, type[Entry], str | None]]:
    yield "template", Template, spec.template
    yield "compute.hardware", Device, spec.compute.hardware
    yield "compute.host", Device, spec.compute.host
    for field in ("allowed_hardware", "excluded_hardware"):
        yield from ((f"compute.{field}", Device, name) for name in getattr(spec.compute, field))
    for position, sensor in enumerate(spec.sensors.devices):
        yield f"sensors.devices.{position}", Sensor, sensor
    for position, task in enumerate(spec.perception.tasks):
        yield f"perception.tasks.{position}.model", Model, task.model
    for position, stage in enumerate(spec.perception.stages):
        yield f"perception.stages.{position}.model", Model, stage.model
        yield f"perception.stages.{position}.algorithm", Algorithm, stage.algorithm
