"""The groups through which targets share fitted parameters, and how near a target is to measurements."""

from collections.abc import Hashable
from enum import IntEnum
from functools import cache
from typing import NamedTuple

from embodied_ai_architect.estimation.estimate import Basis
from embodied_ai_architect.knowledge.latency_fit import LatencyFit
from embodied_ai_architect.knowledge.targets import Target


class Novelty(IntEnum):
    """How far a case is from the nearest measurement."""

    SIZE = 0  # a related network was measured on this target
    FAMILY = 1  # other networks were
    RUNTIME = 2  # this unit was, with another runtime or precision
    DEVICE = 3  # another device was, with this architecture and runtime
    ARCHITECTURE = 4  # only other architectures or runtimes were


class Levels(NamedTuple):
    """At each level of sharing, the name of the group that a target belongs to."""

    kind: str
    precision: str
    runtime: str
    runtime_precision: str
    architecture: str
    architecture_precision: str
    architecture_runtime: str
    architecture_runtime_precision: str
    unit: str
    unit_runtime: str
    target: str
    own_unit: str
    own_target: str


def kind_of(target: Target) -> str:
    """The kind of unit, with dataflow chips apart from other NPUs. Kinds share no parameter."""
    return "dataflow" if target.processor.architecture in target.fit.dataflow else target.unit


def groups_of(target: Target) -> Levels:
    """The target's groups, from the widest to the narrowest."""
    runtime, precision, unit = target.runtime, target.precision, f"{target.device.id}/{target.unit}"
    key = f"{unit}/{runtime}/{precision}"
    shared = _shared(kind_of(target), target.processor.architecture, runtime, precision)
    return Levels._make((*shared, unit, f"{unit}/{runtime}", key, f"own:{unit}", f"own:{key}"))


def unit_label(target: Target) -> Hashable:
    """Equal for units that the fit cannot tell apart: those of one architecture that were never measured."""
    unit, fitted = f"{target.device.id}/{target.unit}", target.fit.log_costs
    measured = unit in fitted or f"own:{unit}" in fitted
    return id(target.fit), target.processor.architecture, unit if measured else None


def standing(groups: Levels, fit: LatencyFit, measured_units: set[str]) -> tuple[Novelty, Basis]:
    """The novelty of an unrelated network on a target of these groups, and the basis of its estimate."""
    if groups.target in fit.cases:
        return Novelty.FAMILY, Basis.CALIBRATED
    if groups.unit in measured_units:
        return Novelty.RUNTIME, Basis.CALIBRATED
    if groups.architecture_runtime in fit.corrections:
        return Novelty.DEVICE, Basis.DATASHEET
    has_relatives = groups.architecture in fit.corrections or groups.runtime in fit.corrections
    return Novelty.ARCHITECTURE, Basis.DATASHEET if has_relatives else Basis.ASSUMED


@cache
def _shared(kind: str, architecture: str, runtime: str, precision: str) -> tuple[str, ...]:
    family = f"{kind}:{architecture}"
    ways = (f"/*/{precision}", f"/{runtime}", f"/{runtime}/{precision}")
    return kind, *[f"{kind}:*{way}" for way in ways], family, *[family + way for way in ways]
