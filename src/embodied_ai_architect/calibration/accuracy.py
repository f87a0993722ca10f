"""Fits the accuracy losses to published before-and-after pairs, and tests them on families left out."""

import csv
from collections import Counter, defaultdict
from collections.abc import Sequence
from typing import NamedTuple

import numpy as np
from pydantic import TypeAdapter
from pydantic_core import to_json
from scipy.special import stdtrit

from embodied_ai_architect.base.files import write_file
from embodied_ai_architect.calibration.page import percent, table
from embodied_ai_architect.estimation.accuracy import find_loss, log_odds, lowered, shrinkage, thinning
from embodied_ai_architect.knowledge.accuracy import ANY, LOSSES_FILE, Cause, Loss, Losses

PAIRS_FILE = LOSSES_FILE.with_name("pairs.csv")
_FEWEST_PAIRS = 10  # assumed: a smaller group says less than the wider one that holds it
_FULL_DATASETS = ("coco", "imagenet")


class Pair(NamedTuple):
    """One model's score before and after one change, from one source."""

    cause: Cause
    task: str
    model: str
    family: str
    dataset: str
    runtime: str  # ANY unless the cause is INT8
    kept: float  # the share of the input's side, or of the MACs; 1 for a number format
    before: float
    after: float
    source: str

    @property
    def amount(self) -> float:
        """How many units of its cause the change is."""
        return {"size": shrinkage(self.kept), "pruning": thinning(self.kept)}.get(self.cause, 1)

    @property
    def loss(self) -> float:
        """The fall in log-odds for one unit. A gain is the noise of a small test set."""
        return max(log_odds(self.before) - log_odds(self.after), 0) / self.amount


def load_pairs() -> list[Pair]:
    with PAIRS_FILE.open(encoding="utf-8", newline="") as file:
        return TypeAdapter(list[Pair]).validate_python(list(csv.DictReader(file)))


def fit(pairs: Sequence[Pair]) -> Losses:
    """The median and the 90% range of each cause: by task and runtime, by task, and overall."""
    groups: dict[str, list[Pair]] = defaultdict(list)
    measured: dict[str, list[float]] = defaultdict(list)
    for pair in pairs:
        for task, runtime in {(pair.task, pair.runtime), (pair.task, ANY), (ANY, ANY)}:
            groups[f"{pair.cause}/{task}/{runtime}"].append(pair)
        if pair.cause == "int8" and pair.dataset in _FULL_DATASETS:
            measured[f"{pair.model}/{pair.runtime}"].append(pair.loss)
    usable = [key for key in groups if len(groups[key]) >= _FEWEST_PAIRS or key.endswith(f"/{ANY}/{ANY}")]
    return Losses(
        {key: _spread(groups[key]) for key in sorted(usable)},
        {key: round(float(np.median(each)), 4) for key, each in sorted(measured.items())},
    )


def _spread(pairs: Sequence[Pair]) -> Loss:
    """The median, and Student's prediction interval, mean +- t s sqrt(1 + 1/n), with runtimes weighted alike.

    Losses have a floor at 0 and a long tail, so the interval is taken on their square roots.
    """
    counts = Counter(pair.runtime for pair in pairs)
    weights = np.array([1 / counts[pair.runtime] for pair in pairs])
    roots, count = np.sqrt([pair.loss for pair in pairs]), len(pairs)
    middle = np.quantile(roots, 0.5, weights=weights, method="inverted_cdf")
    mean, deviation = np.average(roots, weights=weights), np.sqrt(np.cov(roots, aweights=weights))
    reach = stdtrit(count - 1, 0.95) * deviation * np.sqrt(1 + 1 / count)
    value, low, high = (round(float(max(root, 0)) ** 2, 4) for root in (middle, mean - reach, mean + reach))
    return Loss(value, low, high, count)


def refit() -> None:
    """Write the package's losses."""
    write_file(LOSSES_FILE, to_json({"format": 1, **vars(fit(load_pairs()))}, indent=1) + b"\n")


def cross_validate(pairs: Sequence[Pair]) -> dict[Cause, list[tuple[float, bool]]]:
    """For each pair, with its family left out: the error in points, and whether the range holds it."""
    results: dict[Cause, list[tuple[float, bool]]] = defaultdict(list)
    for family in sorted({pair.family for pair in pairs}):
        losses = fit([pair for pair in pairs if pair.family != family])
        for pair in (pair for pair in pairs if pair.family == family):
            loss, _ = find_loss(losses, pair.cause, pair.task, pair.runtime)
            error = abs(float(lowered(pair.before, loss.value * pair.amount)) - pair.after)
            results[pair.cause].append((error, loss.low <= round(pair.loss, 4) <= loss.high))
    return results


def section() -> str:
    """The accuracy part of the validation page."""
    rows = []
    for cause, results in sorted(cross_validate(load_pairs()).items()):
        errors, held = np.transpose(results)
        rows.append(
            (
                cause,
                len(results),
                *(f"{error:.2f}" for error in np.quantile(errors, (0.5, 0.9))),
                percent(held.mean()),
            )
        )
    header = ("Change", "Pairs", "Median error, points", "90th percentile", "Inside the 90% range")
    return (
        "## Accuracy\n\nEach pair is one model's published score before and after one change. The score\n"
        "after is estimated with the model's whole family left out of the fit. A score that rose counts as\n"
        f"no loss.\n\n{table(header, rows)}"
    )
