"""Cross-validation of the latency model on the published measurements, and the ranges that come from it."""

from collections import defaultdict
from collections.abc import Callable, Iterable, Sequence
from functools import reduce
from typing import NamedTuple

import numpy as np

from embodied_ai_architect.estimation.latency import LatencyModel
from embodied_ai_architect.estimation.latency.evidence import Novelty, kind_of, range_names
from embodied_ai_architect.estimation.latency.fitting import Fitter, Observation, prior_fit
from embodied_ai_architect.knowledge.latency_fit import LatencyFit
from embodied_ai_architect.knowledge.latency_priors import LatencyPriors
from embodied_ai_architect.knowledge.measurements import Measurement
from embodied_ai_architect.knowledge.networks import load_network
from embodied_ai_architect.specs.tasks import Size

_FEWEST_CASES = 25  # for a pool of residuals to give its own range
_NARROWEST = 0.05  # a range reaches at least this far, in log, to each side of its value


class Row(NamedTuple):
    """A measurement, and what the fit sees of it."""

    measurement: Measurement
    observation: Observation


class Prediction(NamedTuple):
    """What the product says of a row when its fit has not seen it."""

    row: Row
    predicted_ms: float
    novelty: Novelty

    @property
    def log_miss(self) -> float:
        """log(measured / predicted)."""
        return float(np.log(self.row.measurement.latency_ms / self.predicted_ms))

    @property
    def pools(self) -> tuple[str, ...]:
        """The names of the shipped ranges that such a case may take, the most specific first."""
        return range_names(self.row.observation.target, self.novelty)[1:]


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


def ranges_of(predictions: Iterable[Prediction]) -> dict[str, tuple[float, float]]:
    """For each pool with enough cases, the 5th and 95th percentiles of log(measured / predicted)."""
    misses, cases = defaultdict(list), defaultdict(set)
    for prediction in predictions:
        seen, miss = prediction.row.observation, prediction.log_miss
        for pool in prediction.pools:
            misses[pool].append(miss)
            cases[pool].add((seen.target.key, seen.network))
    return {pool: log_range(found) for pool, found in misses.items() if len(cases[pool]) >= _FEWEST_CASES}


def log_range(misses: Sequence[float]) -> tuple[float, float]:
    """The range that holds a further miss nine times in ten: Weibull's plotting positions, k / (n + 1)."""
    low, high = np.quantile(misses, [0.05, 0.95], method="weibull").round(3).tolist()
    return min(low, -_NARROWEST), max(high, _NARROWEST)


def predict_ms(seen: Observation, fit: LatencyFit) -> float:
    """What the product estimates for an observation's target, network and size, with this fit."""
    timing = LatencyModel([seen.target._replace(fit=fit)]).run(seen.network, seen.size)
    return float((timing.interval_ms if seen.is_interval else timing.latency_ms).value[0])


def _predict(rows: Sequence[Row], fit: LatencyFit) -> list[Prediction]:
    model = LatencyModel([row.observation.target._replace(fit=fit) for row in rows])
    predictions = []
    for index, row in enumerate(rows):
        seen = row.observation
        timing = model.run_cases(seen.network, index, row.measurement.height, row.measurement.width)
        predicted = timing.interval_ms if seen.is_interval else timing.latency_ms
        predictions.append(Prediction(row, float(predicted.value[0]), model.novelty(seen.network, index)))
    return predictions
