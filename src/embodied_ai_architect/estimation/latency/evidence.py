"""What measurements say about a target: its costs, a correction for each network, a range and a basis."""

from collections.abc import Sequence
from enum import IntEnum

import numpy as np

from embodied_ai_architect.estimation.estimate import Basis, Floats
from embodied_ai_architect.estimation.latency.costs import Cost
from embodied_ai_architect.estimation.latency.kernels import Indexes, Shape, similarity
from embodied_ai_architect.knowledge.targets import Target

_RELATED = 0.45  # the similarity from which two networks count as one family
ASSUMED_RANGE = (-1.1, 1.1)  # a factor of 3 either way, for a kind of unit that nobody has measured


class Novelty(IntEnum):
    """How far a case is from the nearest measurement, which decides how wide its range is."""

    SIZE = 0  # a related network was measured on this target
    FAMILY = 1  # other networks were
    RUNTIME = 2  # this unit was, with another runtime or precision
    DEVICE = 3  # another device was, with this architecture and runtime
    ARCHITECTURE = 4  # only other architectures or runtimes were


def groups_of(target: Target) -> dict[str, str]:
    """At each level of sharing, the name of the group that the target belongs to."""
    kind, runtime, precision = target.unit, target.runtime, target.precision
    architecture, unit = f"{kind}:{target.processor.architecture}", f"{target.device.id}/{kind}"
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
    kind = "dataflow" if target.processor.architecture in target.fit.dataflow else target.unit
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
        self.log_costs, self._corrections = self._summed_over_groups()
        self._measured = np.zeros(self._corrections.shape)
        for row, target in enumerate(targets):
            for identity in target.fit.cases.get(target.key, ()):
                self._measured[row, self._columns[identity]] = 1
        units = {key: {name.rsplit("/", 2)[0] for name in fit.cases} for key, fit in fits.items()}
        standing = [_standing(target, units[id(target.fit)]) for target in targets]
        self._novelty, self.basis = np.array(standing, np.int8).reshape(-1, 2).T
        ranges = [
            (_range(target, Novelty.SIZE), _range(target, novelty))
            for target, (novelty, _) in zip(targets, standing, strict=True)
        ]
        self._ranges = np.array(ranges).reshape(-1, 2, 2)

    def correction(self, shape: Shape) -> Floats:
        """The log of what the roofline misses on networks like this one."""
        return self._corrections @ self._similarity(shape)

    def log_factor(self, shape: Shape) -> Floats:
        """That, and what is still missed where this network itself was measured."""
        anchors = [target.fit.anchors.get(target.key, {}).get(shape.identity, 0) for target in self._targets]
        return self.correction(shape) + np.array(anchors)

    def novelty(self, shape: Shape) -> Indexes:
        """How new this network is to each target."""
        related = self._measured @ (self._similarity(shape) >= _RELATED) > 0
        return np.where(related, Novelty.SIZE, self._novelty)

    def log_range(self, shape: Shape) -> Floats:
        """(targets, 2): the logs of low / value and high / value."""
        unrelated = self.novelty(shape) != Novelty.SIZE
        return self._ranges[np.arange(len(unrelated)), unrelated.astype(np.intp)]

    def _similarity(self, shape: Shape) -> Floats:
        return similarity(shape.fingerprint, self._fingerprints.reshape(-1, len(shape.fingerprint)))

    def _summed_over_groups(self) -> tuple[Floats, Floats]:
        members: dict[tuple[int, str], list[int]] = {}
        for row, target in enumerate(self._targets):
            for group in groups_of(target).values():
                if group in target.fit.log_costs:
                    members.setdefault((id(target.fit), group), []).append(row)
        belongs = np.zeros((len(self._targets), len(members)))
        log_costs = np.zeros((len(members), len(Cost)))
        corrections = np.zeros((len(members), len(self._columns)))
        for column, ((_, group), rows) in enumerate(members.items()):
            fit = self._targets[rows[0]].fit
            belongs[rows, column] = 1
            log_costs[column] = fit.log_costs[group]
            for identity, weight in fit.corrections.get(group, {}).items():
                corrections[column, self._columns[identity]] = weight
        return belongs @ log_costs, belongs @ corrections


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
