"""Cross-validation of the latency model on the published measurements, and the ranges that come from it."""

from collections import defaultdict
from collections.abc import Callable, Iterable, Sequence
from functools import reduce
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from embodied_ai_architect.estimation.latency import LatencyModel
from embodied_ai_architect.estimation.latency.evidence import Evidence
from embodied_ai_architect.estimation.latency.fitting import Fitter, Observation, prior_fit
from embodied_ai_architect.estimation.latency.groups import kind_of
from embodied_ai_architect.estimation.latency.kernels import shape_of
from embodied_ai_architect.estimation.latency.ranges import NARROWEST
from embodied_ai_architect.knowledge.latency_fit import LatencyFit
from embodied_ai_architect.knowledge.latency_priors import LatencyPriors
from embodied_ai_architect.knowledge.measurements import Measurement
from embodied_ai_architect.knowledge.networks import load_network
from embodied_ai_architect.specs.tasks import Size

_WIDTH_PRIOR_ROWS = 30  # assumed: a term of the width is held to zero as if by this many rows
_USUAL_MISS = 0.2  # assumed: the width with every term at zero
_WORST_MISS = 6  # assumed, in widths: a larger one has no more pull
_WIDTH_STEPS = 12


class Row(NamedTuple):
    """A measurement, and what the fit sees of it."""

    measurement: Measurement
    observation: Observation


class Prediction(NamedTuple):
    """What the product says of a row when its fit has not seen it."""

    row: Row
    predicted_ms: float
    width_terms: dict[str, float]

    @property
    def log_miss(self) -> float:
        """log(measured / predicted)."""
        return float(np.log(self.row.measurement.latency_ms / self.predicted_ms))


# What each kind of cross-validation leaves out together.
LEFT_OUT: dict[str, Callable[[Row], str]] = {
    "model": lambda row: row.measurement.model,
    "family": lambda row: row.measurement.family,
    "runtime": lambda row: row.observation.target.key,
    "device": lambda row: row.measurement.device,
    "architecture": lambda row: row.observation.target.processor.architecture,
}


class Study:
    """The measurements with a fitter for each kind of unit. The kinds share no parameter."""

    def __init__(self, measurements: Iterable[Measurement], priors: LatencyPriors) -> None:
        self._prior = prior_fit(priors)
        self.rows = [Row(each, self._observation(each)) for each in measurements if each.use]
        self._fitters = {
            kind: Fitter(seen, spreads)
            for kind, spreads in priors.spreads.items()
            if (seen := [row.observation for row in self.rows if kind_of(row.observation.target) == kind])
        }

    def fit(self) -> LatencyFit:
        """The fit to every row, without ranges."""
        return reduce(LatencyFit.refined_by, (fitter.fit() for fitter in self._fitters.values()), self._prior)

    def leave_out(self, what: str) -> list[Prediction]:
        """Every row that is no stand-in, predicted by a fit from the priors without its whole group."""
        folds = defaultdict(list)
        for row in self.rows:
            folds[kind_of(row.observation.target), LEFT_OUT[what](row)].append(row)
        predictions = []
        for (kind, _), rows in folds.items():
            if tested := [row for row in rows if row.observation.exact]:
                fit = self._fitters[kind].fit(without=[row.observation for row in rows])
                predictions += _predict(tested, self._prior.refined_by(fit))
        return predictions

    def _observation(self, row: Measurement) -> Observation:
        return Observation(
            row.target()._replace(fit=self._prior),
            load_network(row.model),
            Size(row.height, row.width),
            row.latency_ms,
            is_interval=row.scope == "inverse_throughput",
            harness="/".join(row.source.removeprefix("https://").split("/")[:3]),
            exact=row.use != "similar",
        )


class Widths:
    """How far left-out rows miss, as a function of the terms of their widths."""

    def __init__(self, predictions: Sequence[Prediction]) -> None:
        self._names = sorted({name for p in predictions for name in p.width_terms})
        self._terms = np.array([[p.width_terms.get(name, 0) for name in self._names] for p in predictions])
        self._misses = np.array([p.log_miss for p in predictions])

    def fit(
        self, used: NDArray[np.bool_] | slice = slice(None)
    ) -> tuple[dict[str, float], tuple[float, float]]:
        """The terms and the tails. Misses are taken as Laplace's, whose scale Fisher scoring finds."""
        terms, misses = self._terms[used], self._misses[used] / _USUAL_MISS
        information = terms.T @ terms + _WIDTH_PRIOR_ROWS * np.eye(len(self._names))
        found = np.zeros(len(self._names))
        for _ in range(_WIDTH_STEPS):
            excess = np.minimum(np.abs(misses) * np.exp(-terms @ found), _WORST_MISS) - 1
            found += np.linalg.solve(information, excess @ terms - _WIDTH_PRIOR_ROWS * found)
        tails = log_range((_USUAL_MISS * misses * np.exp(-terms @ found)).tolist())
        seen = zip(self._names, found.round(3).tolist(), np.abs(terms).sum(axis=0), strict=True)
        return {name: value for name, value, is_seen in seen if is_seen}, tails


def log_range(misses: Sequence[float]) -> tuple[float, float]:
    """The range that holds a further miss nine times in ten: Weibull's plotting positions, k / (n + 1)."""
    low, high = np.quantile(misses, [0.05, 0.95], method="weibull").round(3).tolist()
    return min(low, -NARROWEST), max(high, NARROWEST)


def predict_ms(seen: Observation, fit: LatencyFit) -> float:
    """What the product estimates for an observation's target, network and size, with this fit."""
    timing = LatencyModel([seen.target._replace(fit=fit)]).run(seen.network, seen.size)
    return float((timing.interval_ms if seen.is_interval else timing.latency_ms).value[0])


def _predict(rows: Sequence[Row], fit: LatencyFit) -> list[Prediction]:
    targets = [row.observation.target._replace(fit=fit) for row in rows]
    model, evidence = LatencyModel(targets), Evidence(targets, fit)
    predictions = []
    for index, row in enumerate(rows):
        seen = row.observation
        timing = model.run_cases(seen.network, index, row.measurement.height, row.measurement.width)
        predicted = timing.interval_ms if seen.is_interval else timing.latency_ms
        terms = evidence.width_terms(shape_of(seen.network), index)
        predictions.append(Prediction(row, float(predicted.value[0]), terms))
    return predictions
