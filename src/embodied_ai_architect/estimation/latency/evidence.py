"""What measurements say about targets: their costs, a correction for each network, a range and a basis."""

from collections.abc import Mapping, Sequence
from itertools import chain, count, repeat

import numpy as np
from numpy.typing import NDArray

from embodied_ai_architect.estimation.estimate import Floats
from embodied_ai_architect.estimation.latency import ranges
from embodied_ai_architect.estimation.latency.costs import Cost
from embodied_ai_architect.estimation.latency.groups import Levels, Novelty, groups_of, standing
from embodied_ai_architect.estimation.latency.kernels import Indexes, Shape, similarity
from embodied_ai_architect.knowledge.latency_fit import LatencyFit
from embodied_ai_architect.knowledge.targets import Target

_RELATED = 0.45  # the similarity from which two networks count as one family
_SHEPARD_POWER = 3
_TOUCHING = 0.02  # keeps a network's distance from itself above zero
_LIKE_TARGETS = Levels._fields.index("architecture_runtime")


class Evidence:
    """One fit, looked up once for some targets. Arrays have a row for each."""

    def __init__(self, targets: Sequence[Target], fit: LatencyFit) -> None:
        self._fit = fit
        identities = sorted(fit.fingerprints)
        self._identities = np.array(identities, np.int64)
        self._fingerprints = np.array([fit.fingerprints[identity] for identity in identities])

        levels = list(map(groups_of, targets))
        names = list(chain.from_iterable(levels))
        self._groups = list(filter(fit.log_costs.__contains__, dict.fromkeys(names)))
        # (targets, levels): a position among the groups, or -1 where the fit has no such group.
        positions = map(dict(zip(self._groups, count())).get, names, repeat(-1))
        self._belongs = np.fromiter(positions, np.intp).reshape(len(levels), -1)
        log_costs = np.fromiter(chain.from_iterable([fit.log_costs[g] for g in self._groups]), np.float64)
        self.log_costs = self._summed(log_costs.reshape(-1, len(Cost)))
        self._corrections, fitted = self._by_network([fit.corrections.get(g, {}) for g in self._groups])
        self._measured_on_like = _padded(fitted)[self._belongs[:, _LIKE_TARGETS]]

        keys = [groups.target for groups in levels]
        self._harnesses, self._timed = self._by_network([fit.harnesses.get(key, {}) for key in keys])
        self._measured = self._marked([fit.cases.get(key, {}) for key in keys])[0]
        units = {name.rsplit("/", 2)[0] for name in fit.cases}
        novelties, bases = zip(*[standing(groups, fit, units) for groups in levels], strict=True)
        self._novelty, self.basis = np.fromiter(novelties, np.intp), np.fromiter(bases, np.int8)

        self._terms = list(map(ranges.target_terms, levels, novelties))
        self._log_width = np.array([sum(map(fit.widths.get, terms, repeat(0))) for terms in self._terms])
        self._has_width = np.array([terms[0] in fit.widths for terms in self._terms])
        self._own_ranges = [ranges.own_ranges(key, fit.ranges) for key in keys] if fit.ranges else []

    def log_factor(self, shape: Shape) -> Floats:
        """The log of what the roofline misses on this network and those like it.

        People time a network as they time its relatives, so it takes the mean of their harnesses' effects,
        weighted by inverse distance (Shepard 1968).
        """
        alike, by_group = self._similarity(shape), self._fit.quirks
        quirks = [by_group.get(group, {}).get(shape.identity, 0.0) for group in self._groups]
        nearness = (_TOUCHING - np.log(alike)) ** -_SHEPARD_POWER
        harness = self._harnesses @ nearness / (self._timed @ nearness).clip(1e-30)
        result: Floats = self._summed(self._corrections @ alike + quirks) + harness
        return result

    def was_measured(self, shape: Shape) -> NDArray[np.bool_]:
        """Whether each target has a measurement of this very network, at some size and in some mode."""
        measured: NDArray[np.bool_] = self._measured @ (self._identities == shape.identity)
        return measured

    def novelty(self, shape: Shape) -> Indexes:
        """How new this network is to each target."""
        return np.where(self._measured @ (self._similarity(shape) >= _RELATED), Novelty.SIZE, self._novelty)

    def log_range(self, shape: Shape) -> Floats:
        """(targets, 2): the logs of low / value and high / value."""
        slopes = [self._fit.widths.get(term, 0.0) for term in ranges.DISTANCE_TERMS]
        found = ranges.log_range(self._log_width + slopes @ self._distances(shape), np.array(self._fit.tails))
        found[~self._has_width] = ranges.ASSUMED_RANGE
        for row, own in enumerate(self._own_ranges):
            if own:
                found[row] = own[int(self.novelty(shape)[row] != Novelty.SIZE)]
        return found

    def width_terms(self, shape: Shape, row: int) -> dict[str, float]:
        """The terms of the range's width on one target, with what each is multiplied by."""
        distances = zip(ranges.DISTANCE_TERMS, self._distances(shape)[:, row].tolist(), strict=True)
        return dict.fromkeys(self._terms[row], 1.0) | dict(distances)

    def _distances(self, shape: Shape) -> Floats:
        alike = np.array([self._measured, self._measured_on_like]) * self._similarity(shape)
        return ranges.log_distances(alike.max(axis=-1, initial=0))

    def _similarity(self, shape: Shape) -> Floats:
        return similarity(shape.fingerprint, self._fingerprints.reshape(-1, len(shape.fingerprint)))

    def _summed(self, by_group: Floats) -> Floats:
        """For each target, the sum of the rows of its groups."""
        padded = _padded(by_group)
        total = padded[self._belongs[:, 0]]
        for level in self._belongs.T[1:]:
            total += padded[level]
        return total

    def _marked(self, rows: Sequence[Mapping[int, object]]) -> tuple[NDArray[np.bool_], Indexes]:
        """Which networks each sparse row has, with a column for each measured one, and the cells in order."""
        marks = np.zeros((len(rows), len(self._identities)), np.bool_)
        columns = self._identities.searchsorted(np.fromiter(chain.from_iterable(rows), np.int64))
        cells = (np.arange(len(rows)) * marks.shape[1]).repeat(list(map(len, rows))) + columns
        marks.put(cells, True)
        return marks, cells

    def _by_network(self, rows: Sequence[dict[int, float]]) -> tuple[Floats, NDArray[np.bool_]]:
        """Sparse rows as an array, and where they have a value."""
        marks, cells = self._marked(rows)
        dense = np.zeros(marks.shape)
        dense.put(cells, np.fromiter(chain.from_iterable(map(dict.values, rows)), np.float64))
        return dense, marks


def _padded(rows: NDArray[np.float64] | NDArray[np.bool_]) -> Floats:
    """With a last row of zeros, which the position -1 takes."""
    return np.concatenate([rows, np.zeros((1, *rows.shape[1:]))])
