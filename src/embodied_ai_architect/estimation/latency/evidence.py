"""What measurements say about a target: its costs, a correction for each network, a range and a basis."""

from collections.abc import Mapping, Sequence
from enum import IntEnum

import numpy as np

from embodied_ai_architect.estimation.estimate import Basis, Floats
from embodied_ai_architect.estimation.latency.costs import Cost
from embodied_ai_architect.estimation.latency.kernels import Indexes, Shape, similarity
from embodied_ai_architect.knowledge.targets import Target

_RELATED = 0.45  # the similarity from which two networks count as one family
_SHEPARD_POWER = 3
_TOUCHING = 0.02  # keeps a network's distance from itself above zero
ASSUMED_RANGE = (-1.1, 1.1)  # a factor of 3 either way, for a kind of unit that nobody has measured


class Novelty(IntEnum):
    """How far a case is from the nearest measurement, which decides how wide its range is."""

    SIZE = 0  # a related network was measured on this target
    FAMILY = 1  # other networks were
    RUNTIME = 2  # this unit was, with another runtime or precision
    DEVICE = 3  # another device was, with this architecture and runtime
    ARCHITECTURE = 4  # only other architectures or runtimes were


def kind_of(target: Target) -> str:
    """The kind of unit, with dataflow chips apart from other NPUs. Kinds share no parameter."""
    return "dataflow" if target.processor.architecture in target.fit.dataflow else target.unit


def groups_of(target: Target) -> dict[str, str]:
    """At each level of sharing, the name of the group that the target belongs to."""
    kind, runtime, precision = kind_of(target), target.runtime, target.precision
    architecture, unit = f"{kind}:{target.processor.architecture}", f"{target.device.id}/{target.unit}"
    return {
        "kind": kind,
        "precision": f"{kind}:*/*/{precision}",
        "runtime": f"{kind}:*/{runtime}",
        "runtime_precision": f"{kind}:*/{runtime}/{precision}",
        "architecture": architecture,
        "architecture_precision": f"{architecture}/*/{precision}",
        "architecture_runtime": f"{architecture}/{runtime}",
        "architecture_runtime_precision": f"{architecture}/{runtime}/{precision}",
        "unit": unit,
        "unit_runtime": f"{unit}/{runtime}",
        "target": f"{unit}/{runtime}/{precision}",
        "own_unit": f"own:{unit}",
        "own_target": f"own:{unit}/{runtime}/{precision}",
    }


def range_names(target: Target, novelty: Novelty) -> tuple[str, ...]:
    """Where the fit may keep the range of such a case, from the most specific name to the least."""
    kind = kind_of(target)
    pools = (target.key, f"{kind}:{target.runtime}", kind)
    return tuple(f"{pool} {novelty.name.lower()}" for pool in pools)


class Evidence:
    """The fit, looked up once for some targets. Arrays have a row for each."""

    def __init__(self, targets: Sequence[Target]) -> None:
        self._targets = targets
        fits = {id(target.fit): target.fit for target in targets}
        fingerprints = {key: mark for fit in fits.values() for key, mark in fit.fingerprints.items()}
        self._fingerprints = np.array(list(fingerprints.values()))
        self._columns = {identity: column for column, identity in enumerate(fingerprints)}
        members: dict[tuple[int, str], list[int]] = {}
        for row, target in enumerate(targets):
            for group in groups_of(target).values():
                if group in target.fit.log_costs:
                    members.setdefault((id(target.fit), group), []).append(row)
        self._belongs = np.zeros((len(targets), len(members)))
        for column, rows in enumerate(members.values()):
            self._belongs[rows, column] = 1
        self._groups = [(fits[key], group) for key, group in members]
        log_costs = np.array([fit.log_costs[group] for fit, group in self._groups])
        self.log_costs: Floats = self._belongs @ log_costs.reshape(-1, len(Cost))
        self._corrections = self._by_network([fit.corrections.get(group, {}) for fit, group in self._groups])
        self._harnesses = self._by_network([target.fit.harnesses.get(target.key, {}) for target in targets])
        self._timed = self._by_network([dict.fromkeys(t.fit.harnesses.get(t.key, ()), 1) for t in targets])
        self._measured = self._by_network([dict.fromkeys(t.fit.cases.get(t.key, ()), 1) for t in targets])
        units = {key: {name.rsplit("/", 2)[0] for name in fit.cases} for key, fit in fits.items()}
        standing = [_standing(target, units[id(target.fit)]) for target in targets]
        self._novelty, self.basis = np.array(standing, np.int8).reshape(-1, 2).T
        ranges = [
            (_range(target, Novelty.SIZE), _range(target, novelty))
            for target, (novelty, _) in zip(targets, standing, strict=True)
        ]
        self._ranges = np.array(ranges).reshape(-1, 2, 2)

    def log_factor(self, shape: Shape) -> Floats:
        """The log of what the roofline misses on this network and those like it.

        People time a network as they time its relatives, so it takes the mean of their harnesses' effects,
        weighted by inverse distance (Shepard 1968).
        """
        alike = self._similarity(shape)
        quirks = [fit.quirks.get(group, {}).get(shape.identity, 0) for fit, group in self._groups]
        nearness = (_TOUCHING - np.log(alike)) ** -_SHEPARD_POWER
        harness = self._harnesses @ nearness / (self._timed @ nearness).clip(1e-30)
        result: Floats = self._belongs @ (self._corrections @ alike + quirks) + harness
        return result

    def novelty(self, shape: Shape) -> Indexes:
        """How new this network is to each target."""
        related = self._measured @ (self._similarity(shape) >= _RELATED) > 0
        return np.where(related, Novelty.SIZE, self._novelty)

    def log_range(self, shape: Shape) -> Floats:
        """(targets, 2): the logs of low / value and high / value."""
        unrelated = self.novelty(shape) != Novelty.SIZE
        return np.where(unrelated[:, None], self._ranges[:, 1], self._ranges[:, 0])

    def _similarity(self, shape: Shape) -> Floats:
        return similarity(shape.fingerprint, self._fingerprints.reshape(-1, len(shape.fingerprint)))

    def _by_network(self, rows: Sequence[Mapping[int, float]]) -> Floats:
        """Sparse rows as an array with a column for each measured network."""
        width = len(self._columns)
        cells = [
            row * width + self._columns[identity] for row, found in enumerate(rows) for identity in found
        ]
        dense = np.zeros(len(rows) * width)
        dense[cells] = [value for found in rows for value in found.values()]
        return dense.reshape(len(rows), width)


def _standing(target: Target, measured_units: set[str]) -> tuple[Novelty, Basis]:
    """The novelty of an unrelated network on the target, and the basis of its estimate."""
    groups, fit = groups_of(target), target.fit
    if target.key in fit.cases:
        return Novelty.FAMILY, Basis.CALIBRATED
    if groups["unit"] in measured_units:
        return Novelty.RUNTIME, Basis.CALIBRATED
    if groups["architecture_runtime"] in fit.corrections:
        return Novelty.DEVICE, Basis.DATASHEET
    has_relatives = groups["architecture"] in fit.corrections or groups["runtime"] in fit.corrections
    return Novelty.ARCHITECTURE, Basis.DATASHEET if has_relatives else Basis.ASSUMED


def _range(target: Target, novelty: Novelty) -> tuple[float, float]:
    ranges = target.fit.ranges
    return next((ranges[name] for name in range_names(target, novelty) if name in ranges), ASSUMED_RANGE)
