"""The hierarchical fit of the latency model.

A target's log costs are the sum of one offset for each group that it belongs to, and every offset has a
Gaussian prior. Linearised, that is a Gaussian process over the observations (Rasmussen and Williams 2006,
chapter 2), so each Gauss-Newton step is one linear solve the size of the data.
"""

from collections import defaultdict
from collections.abc import Hashable, Iterable, Sequence
from statistics import median

import numpy as np

from embodied_ai_architect.estimation.estimate import Floats
from embodied_ai_architect.estimation.latency.costs import COST_NAMES, Cost
from embodied_ai_architect.estimation.latency.evidence import Evidence, groups_of
from embodied_ai_architect.estimation.latency.kernels import Indexes, shape_of, similarity
from embodied_ai_architect.estimation.latency.observations import Observation, Roofline
from embodied_ai_architect.knowledge.latency_fit import LatencyFit, MeasuredCase
from embodied_ai_architect.knowledge.latency_priors import LatencyPriors, Spread, Spreads

__all__ = ["Fitter", "Observation", "prior_fit"]

_STEPS = (
    0.4,
    0.5,
    0.6,
    0.7,
    0.7,
    0.7,
    0.7,
    0.7,
    0.7,
    0.7,
)  # damped, since times are exponential in log costs
_TAIL_DEGREES = 3  # of the Student's t that errors are taken to follow, so that an odd row has little pull
_STAND_IN_NOISE = 0.08  # assumed: between a network or device and its close relative
_DECIMALS = 3
# Costs that tend to be high or low together: products, vector work, memory, and fixed overheads.
_SECTIONS = (
    np.r_[: Cost.DEPTHWISE, Cost.PADDING, Cost.EDGE, Cost.FLOW],
    np.r_[Cost.DEPTHWISE : Cost.PADDING, Cost.FEED : Cost.RAMP, Cost.FLOW_DEPTHWISE, Cost.FLOW_TENSOR],
    np.r_[Cost.SPILL : Cost.LAUNCH],
    np.r_[Cost.RAMP, Cost.LAUNCH : Cost.FALLBACK, Cost.CALL],
)


def prior_fit(priors: LatencyPriors) -> LatencyFit:
    """The model before any measurement."""
    log_costs = {
        group: tuple(np.log([costs.get(name, 1) for name in COST_NAMES]).round(_DECIMALS).tolist())
        for group, costs in (*priors.costs.items(), *priors.factors.items())
    }
    return LatencyFit(
        costs=COST_NAMES, log_costs=log_costs, cpu_kernels=priors.cpu_kernels, dataflow=priors.dataflow
    )


class Fitter:
    """Fits what must be added to the targets' present fit to explain some observations."""

    def __init__(self, observations: Sequence[Observation], spreads: Spreads) -> None:
        self._spreads = spreads
        repeats = defaultdict(list)
        for seen in observations:
            repeats[_case(seen)].append(seen._replace(size=seen.size or seen.network.size))
        # One publisher's repeats of a case are correlated, so they count once.
        self._repeats = list(repeats.values())
        self._cases = cases = [same[0] for same in self._repeats]
        self._roofline = Roofline(cases)
        self._shapes = [shape_of(case.network) for case in cases]
        fingerprints = np.array([shape.fingerprint for shape in self._shapes])
        self._similarity = similarity(fingerprints, fingerprints)
        groups = [groups_of(case.target) for case in cases]
        self._groups = {
            level: np.unique([group[level] for group in groups], return_inverse=True)
            for level in spreads.levels
        }
        harnesses = np.array([f"{g['unit_runtime']} {c.harness}" for g, c in zip(groups, cases, strict=True)])
        self._same_harness = harnesses[:, None] == harnesses
        self._noise = np.hypot(spreads.noise, [_STAND_IN_NOISE * (not case.exact) for case in cases])

        start = Evidence([case.target for case in cases])
        self._start = start.log_costs
        corrected = [start.correction(shape)[row] for row, shape in enumerate(self._shapes)]
        self._log_ms = (
            np.log([median(seen.latency_ms for seen in same) for same in self._repeats]) - corrected
        )

    def fit(self, without: Iterable[Observation] = ()) -> LatencyFit:
        """The fit to the observations, but for these and their repeats, which have no part in it."""
        left_out = set(map(_case, without))
        rows = np.flatnonzero([_case(case) not in left_out for case in self._cases])
        if not len(rows):
            return LatencyFit(costs=COST_NAMES)
        levels, pairs = self._spreads.levels, np.ix_(rows, rows)
        members = {level: index[rows] for level, (_, index) in self._groups.items()}
        together = {level: index[:, None] == index for level, index in members.items()}
        between_networks = sum(levels[level].network ** 2 * same for level, same in together.items())
        between_networks = between_networks * self._similarity[pairs]
        fixed = between_networks + self._spreads.harness**2 * self._same_harness[pairs]
        covariances = {level: _covariance(spread) for level, spread in levels.items()}

        offsets = {level: np.zeros((len(names), len(Cost))) for level, (names, _) in self._groups.items()}
        variance = self._noise[rows] ** 2
        for step in _STEPS:
            moved, misfit, slopes = self._linearised(offsets, rows)
            kernel = fixed + sum(
                together[level] * (slopes @ covariances[level] @ slopes.T) for level in levels
            )
            weights = np.linalg.solve(kernel + np.diag(variance), misfit + np.vecdot(slopes, moved))
            for level, offset in offsets.items():
                pull = np.zeros(offset.shape)
                np.add.at(pull, members[level], weights[:, None] * slopes)
                offset += step * (pull @ covariances[level] - offset)
            errors = variance * weights
            variance = (_TAIL_DEGREES * self._noise[rows] ** 2 + errors**2) / (_TAIL_DEGREES + 1)

        _, misfit, _ = self._linearised(offsets, rows)
        return self._record(rows, offsets, weights, misfit - between_networks @ weights)

    def _linearised(self, offsets: dict[str, Floats], rows: Indexes) -> tuple[Floats, Floats, Floats]:
        """The rows' summed offsets, their log(measured / modelled), and the model's slopes."""
        moved = np.sum([offsets[level][index] for level, (_, index) in self._groups.items()], axis=0)
        log_ms, slopes = self._roofline.linearised(self._start + moved)
        return moved[rows], (self._log_ms - log_ms)[rows], slopes[rows]

    def _record(self, rows: Indexes, offsets: dict[str, Floats], weights: Floats, left: Floats) -> LatencyFit:
        log_costs = {}
        corrections: dict[str, dict[int, float]] = defaultdict(lambda: defaultdict(float))
        for level, (names, index) in self._groups.items():
            for group in np.unique(index[rows]):
                log_costs[str(names[group])] = tuple((offsets[level][group].round(_DECIMALS) + 0).tolist())
            variance = self._spreads.levels[level].network ** 2
            for row, weight in zip(rows, weights.tolist(), strict=True):
                corrections[str(names[index[row]])][self._shapes[row].identity] += variance * weight

        misses: dict[str, dict[int, list[float]]] = defaultdict(lambda: defaultdict(list))
        times: dict[tuple[str, int, str, int, int, bool], list[float]] = defaultdict(list)
        for row, miss in zip(rows, left.tolist(), strict=True):
            case, identity = self._cases[row], self._shapes[row].identity
            if case.exact and case.size:
                misses[case.target.key][identity].append(miss)
                where = (case.target.key, identity, case.target.setting, *case.size, case.is_interval)
                times[where] += [seen.latency_ms for seen in self._repeats[row]]
        cases: dict[str, dict[int, tuple[MeasuredCase, ...]]] = defaultdict(lambda: defaultdict(tuple))
        for (key, identity, setting, height, width, is_interval), all_ms in times.items():
            cases[key][identity] += ((setting, height, width, is_interval, min(all_ms), max(all_ms)),)

        return LatencyFit(
            costs=COST_NAMES,
            log_costs=log_costs,
            fingerprints={
                self._shapes[r].identity: tuple(self._shapes[r].fingerprint.tolist()) for r in rows
            },
            corrections={
                g: {n: round(w, _DECIMALS + 1) for n, w in ws.items()} for g, ws in corrections.items()
            },
            anchors={k: {n: round(median(m), _DECIMALS) for n, m in ms.items()} for k, ms in misses.items()},
            cases=cases,
        )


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
