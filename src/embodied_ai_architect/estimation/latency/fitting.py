"""The hierarchical fit of the latency model.

A target's log costs are the sum of one offset for each group that it belongs to, and every offset has a
Gaussian prior. Linearised, that is a Gaussian process over the observations (Rasmussen and Williams 2006,
chapter 2), so each Gauss-Newton step is one linear solve the size of the data.
"""

from collections import defaultdict
from collections.abc import Callable, Hashable, Iterable, Sequence
from statistics import median
from typing import NamedTuple

import numpy as np

from embodied_ai_architect.estimation.estimate import Floats
from embodied_ai_architect.estimation.latency.costs import BYTE_COSTS, COST_NAMES, LANE_COSTS, MAC_COSTS, Cost
from embodied_ai_architect.estimation.latency.evidence import Evidence
from embodied_ai_architect.estimation.latency.groups import groups_of
from embodied_ai_architect.estimation.latency.kernels import Indexes, shape_of, similarity
from embodied_ai_architect.estimation.latency.observations import Observation, Roofline
from embodied_ai_architect.knowledge.latency_fit import LatencyFit, MeasuredCase
from embodied_ai_architect.knowledge.latency_priors import LatencyPriors, Spread, Spreads

__all__ = ["Fitter", "Observation", "prior_fit"]

_STEPS = (0.4, 0.5, 0.6, *[0.7] * 7)  # damped, since times are exponential in log costs
_TAIL_DEGREES = 2  # of the Student's t that errors are taken to follow, so that an odd row has little pull
_STAND_IN_NOISE = 0.08  # assumed: between a network or device and its close relative
# In spreads, tuned on the validation folds. Quirks start wide, so that an odd network is set apart before it
# bends the costs.
_FIRST_DOUBT = 25
_DECIMALS = 3
_HARNESS = "harness_"  # before a level's name: its groups, split by who timed them
# Costs that tend to be high or low together: products, vector work, memory, and fixed overheads.
_SECTIONS = (MAC_COSTS, LANE_COSTS, BYTE_COSTS, [Cost.RAMP, *range(Cost.LAUNCH, Cost.FALLBACK), Cost.CALL])


def prior_fit(priors: LatencyPriors) -> LatencyFit:
    """The model before any measurement."""
    log_costs = {
        group: tuple(np.log([costs.get(name, 1) for name in COST_NAMES]).round(_DECIMALS).tolist())
        for group, costs in (*priors.costs.items(), *priors.factors.items())
    }
    return LatencyFit(
        costs=COST_NAMES, log_costs=log_costs, cpu_kernels=priors.cpu_kernels, dataflow=priors.dataflow
    )


class _Level(NamedTuple):
    """One level of sharing, over the cases."""

    spread: Spread
    covariance: Floats  # of a group's offsets to the log costs
    is_harness: bool
    names: list[str]  # of its groups
    group: Indexes  # of each case
    pair: Indexes  # likewise, of its group and network together


class _Effects(NamedTuple):
    """What one level explains."""

    offsets: Floats  # (groups, costs)
    corrections: Floats  # each case's weight, to be spread over similar networks
    quirks: Floats  # by pair


class Fitter:
    """Fits what must be added to the present fit, which the targets share, to explain some observations."""

    def __init__(self, observations: Sequence[Observation], spreads: Spreads) -> None:
        repeats = defaultdict(list)
        for seen in observations:
            repeats[_case(seen)].append(seen)
        # One publisher's repeats of a case are correlated, so they count as one better measurement.
        self._keys, self._repeats = list(repeats), list(repeats.values())
        self._cases = cases = [same[0] for same in self._repeats]
        self._noise = np.array(
            [
                spreads.noise**2 / len(same) ** 0.5 + _STAND_IN_NOISE**2 * (not same[0].exact)
                for same in self._repeats
            ]
        )
        self._roofline = Roofline(cases)
        self._shapes = [shape_of(case.network) for case in cases]
        fingerprints = np.array([shape.fingerprint for shape in self._shapes])
        self._similarity = similarity(fingerprints, fingerprints)
        self._levels = [self._level(name, spread) for name, spread in spreads.levels.items()]
        start = Evidence([case.target for case in cases], cases[0].target.fit)
        self._start = start.log_costs
        corrected = [start.log_factor(shape)[row] for row, shape in enumerate(self._shapes)]
        self._log_ms = (
            np.log([median(seen.latency_ms for seen in same) for same in self._repeats]) - corrected
        )

    def fit(self, without: Iterable[Observation] = ()) -> LatencyFit:
        """The fit to the observations, but for these and their repeats, which have no part in it."""
        left_out = set(map(_case, without))
        rows = np.flatnonzero([key not in left_out for key in self._keys])
        return self._record(rows, self._solve(rows)) if len(rows) else LatencyFit(costs=COST_NAMES)

    def _level(self, name: str, spread: Spread) -> _Level:
        shared = name.removeprefix(_HARNESS)
        labels = [
            getattr(groups_of(case.target), shared) + case.harness * (shared != name) for case in self._cases
        ]
        names, group = np.unique(labels, return_inverse=True)
        _, network = np.unique([shape.identity for shape in self._shapes], return_inverse=True)
        _, pair = np.unique(group * len(network) + network, return_inverse=True)
        return _Level(spread, _covariance(spread), shared != name, names.tolist(), group, pair)

    def _solve(self, rows: Indexes) -> list[_Effects]:
        """Gauss-Newton steps. Each one also renews the variances of noise and quirks, as t errors do."""
        levels, noise = self._levels, self._noise[rows]
        groups, pairs = [level.group[rows] for level in levels], [level.pair[rows] for level in levels]
        together = [group[:, None] == group for group in groups]
        twins = [np.nonzero(pair[:, None] == pair) for pair in pairs]
        families = sum(level.spread.family**2 * same for level, same in zip(levels, together, strict=True))
        families = families * self._similarity[np.ix_(rows, rows)]
        offsets = [np.zeros((len(level.names), len(Cost))) for level in levels]
        quirks = [np.full(level.pair.max() + 1, _FIRST_DOUBT * level.spread.quirk) for level in levels]
        errors = np.zeros(len(rows))
        for step in _STEPS:
            moved = np.sum(
                [offset[level.group] for level, offset in zip(levels, offsets, strict=True)], axis=0
            )
            log_ms, slopes = (each[rows] for each in self._roofline.linearised(self._start + moved))
            noise_now = _reweighted(noise, errors)
            doubts = [_reweighted(level.spread.quirk**2, q) for level, q in zip(levels, quirks, strict=True)]
            kernel = families + np.diag(noise_now)
            for i, level in enumerate(levels):
                kernel += together[i] * (slopes @ level.covariance @ slopes.T)
                kernel[twins[i]] += doubts[i][pairs[i][twins[i][0]]]
            weights = np.linalg.solve(kernel, self._log_ms[rows] - log_ms + np.vecdot(slopes, moved[rows]))
            errors = noise_now * weights
            for i, level in enumerate(levels):
                pull = (np.arange(len(level.names))[:, None] == groups[i]) @ (weights[:, None] * slopes)
                offsets[i] += step * (pull @ level.covariance - offsets[i])
                quirks[i] = doubts[i] * np.bincount(pairs[i], weights, len(quirks[i]))
        return [
            _Effects(offsets[i], level.spread.family**2 * weights, quirks[i])
            for i, level in enumerate(levels)
        ]

    def _explained(self, rows: Indexes, effects: Iterable[tuple[_Level, _Effects]]) -> Floats:
        """log(ms) of the rows with the effects of these levels."""
        log_costs, added = self._start.copy(), np.zeros(len(rows))
        for level, (offsets, corrections, quirks) in effects:
            log_costs += offsets[level.group]
            together = level.group[rows, None] == level.group[rows]
            added += (together * self._similarity[np.ix_(rows, rows)]) @ corrections + quirks[
                level.pair[rows]
            ]
        return self._roofline.linearised(log_costs)[0][rows] + added

    def _record(self, rows: Indexes, effects: Sequence[_Effects]) -> LatencyFit:
        every = list(zip(self._levels, effects, strict=True))
        shared = [(level, effect) for level, effect in every if not level.is_harness]
        explained = self._explained(rows, every)
        harness, left = explained - self._explained(rows, shared), self._log_ms[rows] - explained

        log_costs = {}
        corrections, quirks, harnesses, misses = _Table(), _Table(), _Table(), _Table()
        for level, effect in shared:
            for group in np.unique(level.group[rows]):
                log_costs[level.names[group]] = tuple((effect.offsets[group].round(_DECIMALS) + 0).tolist())
            for index, row in enumerate(rows):
                cell = level.names[level.group[row]], self._shapes[row].identity
                corrections[cell].append(effect.corrections[index])
                quirks[cell] = [effect.quirks[level.pair[row]]]
        for index, row in enumerate(rows):
            target, identity = self._cases[row].target, self._shapes[row].identity
            harnesses[target.key, identity].append(harness[index])
            if self._cases[row].exact:
                misses[shared[-1][0].names[shared[-1][0].group[row]], identity].append(left[index])
        # A measured network keeps what is still unexplained, at every size and in every mode of its target.
        for cell, found in misses.items():
            quirks[cell].append(median(found))

        return LatencyFit(
            costs=COST_NAMES,
            log_costs=log_costs,
            fingerprints={
                self._shapes[r].identity: tuple(self._shapes[r].fingerprint.tolist()) for r in rows
            },
            corrections=corrections.nested(sum),
            quirks={
                name: kept
                for name, found in quirks.nested(sum).items()
                if (kept := {n: q for n, q in found.items() if q})
            },
            harnesses=harnesses.nested(median),
            cases=_measured_cases(seen for row in rows for seen in self._repeats[row] if seen.exact),
        )


class _Table(defaultdict[tuple[str, int], list[float]]):
    """Values gathered by name and network."""

    def __init__(self) -> None:
        super().__init__(list)

    def nested(self, combine: Callable[[list[float]], float]) -> dict[str, dict[int, float]]:
        result: dict[str, dict[int, float]] = {}
        for (name, identity), values in self.items():
            result.setdefault(name, {})[identity] = round(float(combine(values)), _DECIMALS)
        return result


def _measured_cases(observations: Iterable[Observation]) -> dict[str, dict[int, tuple[MeasuredCase, ...]]]:
    times = defaultdict(list)
    for seen in observations:
        height, width = seen.size or seen.network.size
        case = seen.target.setting, height, width, seen.is_interval
        times[seen.target.key, shape_of(seen.network).identity, case].append(seen.latency_ms)
    cases: dict[str, dict[int, tuple[MeasuredCase, ...]]] = defaultdict(lambda: defaultdict(tuple))
    for (key, identity, case), all_ms in times.items():
        cases[key][identity] += ((*case, min(all_ms), max(all_ms)),)
    return cases


def _reweighted(variance: Floats | float, errors: Floats) -> Floats:
    """The Gaussian variance standing in for Student's t at these errors (Lange, Little and Taylor 1989)."""
    return (_TAIL_DEGREES * variance + errors**2) / (_TAIL_DEGREES + 1)


def _case(seen: Observation) -> Hashable:
    """Equal for observations that repeat each other."""
    where = seen.target.key, seen.target.setting, seen.network, seen.size or seen.network.size
    return *where, seen.is_interval, seen.harness, seen.exact


def _covariance(spread: Spread) -> Floats:
    """The prior covariance of one group's offsets to the log costs."""
    covariance = np.eye(len(Cost)) * spread.each**2
    for section in _SECTIONS:
        covariance[np.ix_(section, section)] += spread.section**2
    covariance[Cost.SCALE, Cost.SCALE] = spread.scale**2
    return covariance
