"""Exact facts, each with its source. A name that is not exact is an error that lists the candidates."""

from pydantic import Field, JsonValue

from embodied_ai_architect.base.errors import InputError
from embodied_ai_architect.base.records import Record
from embodied_ai_architect.knowledge.device import Device
from embodied_ai_architect.knowledge.entry import ASSUMED, Entry
from embodied_ai_architect.knowledge.store import catalogue
from embodied_ai_architect.knowledge.usecase import FORMULAS, UseCase
from embodied_ai_architect.specs.constraints import DesignConstraints


class Fact(Record):
    """A value, and where it comes from. The unit is in the name."""

    name: str
    value: JsonValue = Field(description="Null if it is not known.")
    source: str
    assumed: bool = Field(description="It rests on memory or judgement.")


class HardwareSpec(Record):
    """What the catalogue holds on a device."""

    id: str
    name: str
    description: str
    facts: tuple[Fact, ...]


class UseCaseRequirements(Record):
    """What a use case asks of the compute."""

    id: str
    name: str
    description: str
    requirements: tuple[Fact, ...]
    constraints: DesignConstraints = Field(description="The same, as a design is judged by them.")


def get_hardware_spec(hardware: str, spec: str | None = None) -> HardwareSpec:
    """Every fact on a device, or those under `spec`: `memory_gb`, `units.gpu`, or `peak_gops` of any unit."""
    device = catalogue().get(Device, hardware)
    facts = _facts(device, device.model_dump(mode="json"))
    if spec:
        wanted = f".{spec.strip().lower().replace(' ', '_').replace('-', '_')}."
        chosen = [fact for fact in facts if wanted in f".{fact.name.replace('-', '_')}."]
        if not chosen:
            known = ", ".join(fact.name for fact in facts if ".runtimes." not in fact.name)
            raise InputError(f"{device.id} has no spec {spec!r:.60}. It has: {known}.")
        facts = chosen
    return HardwareSpec(id=device.id, name=device.name, description=device.description, facts=tuple(facts))


def get_usecase_requirements(use_case: str) -> UseCaseRequirements:
    """The limits of a use case, and the figures from which they follow."""
    entry = catalogue().get(UseCase, use_case)
    constraints = entry.constraints
    stated = entry.model_dump(mode="json", exclude={"keywords"}, exclude_none=True)
    stated["tasks"] = {task.pop("kind"): task or True for task in stated["tasks"]}
    if not entry.motion:
        del stated["sightings"]
    derived = []
    if entry.motion and not entry.min_fps:
        derived.append(
            _derived(entry, "min_fps", constraints.min_fps, f"{FORMULAS[entry.motion]}, rounded up")
        )
    if constraints.max_latency_ms and not entry.max_latency_ms:
        derived.append(_derived(entry, "max_latency_ms", constraints.max_latency_ms, "one frame period"))
    return UseCaseRequirements(
        id=entry.id,
        name=entry.name,
        description=entry.description,
        requirements=(*derived, *(fact for fact in _facts(entry, stated) if fact.value != [])),
        constraints=constraints,
    )


def _facts(entry: Entry, fields: dict[str, JsonValue], prefix: str = "") -> list[Fact]:
    facts: list[Fact] = []
    for key, value in fields.items():
        name = prefix + key
        if isinstance(value, dict) and name not in Entry.model_fields:
            facts += _facts(entry, value, f"{name}.")
        elif name not in Entry.model_fields:
            facts.append(
                Fact(name=name, value=value, source=entry.source_of(name), assumed=entry.is_assumed(name))
            )
    return facts


def _derived(entry: UseCase, name: str, value: float | None, formula: str) -> Fact:
    inputs = ("min_fps",) if entry.min_fps else ("speed_mps", "tasks")
    assumed = any(map(entry.is_assumed, inputs))
    return Fact(
        name=name, value=value, source=f"{formula}{f', from {ASSUMED} figures' * assumed}", assumed=assumed
    )
