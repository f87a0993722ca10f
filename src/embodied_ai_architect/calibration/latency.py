"""The latency model's refit, and its section of the validation page."""

import re
from collections import defaultdict
from collections.abc import Callable, Sequence

import numpy as np

from embodied_ai_architect.base.files import write_file
from embodied_ai_architect.calibration.latency_folds import LEFT_OUT, Prediction, Study, Widths
from embodied_ai_architect.calibration.page import DOCS, errors, percent, scatter_plot, table
from embodied_ai_architect.estimation.estimate import Floats
from embodied_ai_architect.estimation.latency.ranges import ASSUMED_RANGE, log_range
from embodied_ai_architect.knowledge.latency_fit import SHIPPED_FIT
from embodied_ai_architect.knowledge.latency_priors import load_priors
from embodied_ai_architect.knowledge.measurements import load_measurements

_PLOT = "latency.svg"
_METHOD = """## Latency and throughput

Each figure is what `branes estimate` gives from a row's model, device, unit, mode, runtime, precision and
size, after a fit from the priors without the row's whole group. The range of a row comes from the errors on
other families, or on other devices where a device is left out. The form of the model and of its ranges was
chosen, and the spreads of its priors were tuned, on these same folds, so errors on new rows may be somewhat
larger.

A device has a relative if another measured device has a unit of the same architecture. Throughputs are those
of the Hailo model zoo."""


def refit() -> None:
    """Fit every measurement, take the ranges from cross-validation, and write the shipped fit."""
    study = Study(load_measurements(), load_priors())
    widths, tails = Widths([prediction for what in LEFT_OUT for prediction in study.leave_out(what)]).fit()
    text = study.fit().replace(widths=widths, tails=tails).model_dump_json()
    # A line for each group, so that a refit gives a readable difference.
    write_file(SHIPPED_FIT, re.sub(r'(?<=[,{])(?="[a-z][^"]*":)', "\n", text) + "\n")


def section() -> str:
    """Cross-validated errors and ranges, overall and by device, with a plot."""
    study = Study(load_measurements(), load_priors())
    found = {what: study.leave_out(what) for what in LEFT_OUT}
    everything = [prediction for predictions in found.values() for prediction in predictions]
    latencies = {what: _scored(predictions, is_interval=False) for what, predictions in found.items()}
    throughputs = {what: _scored(predictions, is_interval=True) for what, predictions in found.items()}

    devices_of = defaultdict(set)
    for row in study.rows:
        devices_of[LEFT_OUT["architecture"](row)].add(row.measurement.device)
    related = [p for p in latencies["device"] if len(devices_of[LEFT_OUT["architecture"](p.row)]) > 1]
    summary = [
        _summary(title, predictions, everything, apart)
        for title, predictions, apart in (
            ("Latency, one model", latencies["model"], "family"),
            ("Latency, one family", latencies["family"], "family"),
            ("Latency, one runtime and precision of a unit", latencies["runtime"], "device"),
            ("Latency, one device that has a relative", related, "device"),
            ("Latency, one architecture", latencies["architecture"], "architecture"),
            ("Throughput, one model", throughputs["model"], "family"),
            ("Throughput, one family", throughputs["family"], "family"),
        )
    ]
    header = ("Left out", "Rows", "Median error", "90th percentile", "Within the range", "Median high / low")
    scored = {what: latencies[what] + throughputs[what] for what in found}
    _plot(scored["model"])
    return "\n\n".join(
        [
            _METHOD,
            table(header, summary),
            f"![Estimated against measured time, each model left out of the fit]({_PLOT})",
            "### Median error by device",
            _by("Device", lambda p: p.row.measurement.device, scored),
            "### Median error by family",
            _by("Family", lambda p: p.row.measurement.family, scored),
        ]
    )


def _scored(predictions: Sequence[Prediction], *, is_interval: bool) -> list[Prediction]:
    rows = (p for p in predictions if p.row.measurement.use == "scored")
    return [p for p in rows if p.row.observation.is_interval == is_interval]


def _errors(predictions: Sequence[Prediction]) -> Floats:
    """Of the time for a latency, and of the frame rate for a throughput."""
    powers = [-1 if p.row.observation.is_interval else 1 for p in predictions]
    return errors(np.exp([-p.log_miss for p in predictions]) ** powers, 1)


def _summary(
    title: str, predictions: Sequence[Prediction], everything: Sequence[Prediction], apart: str
) -> tuple[object, ...]:
    group, widths = LEFT_OUT[apart], Widths(everything)
    groups = np.array([group(other.row) for other in everything])
    fits = {name: widths.fit(groups != name) for name in {group(p.row) for p in predictions}}
    low, high = np.transpose([_log_range(p.width_terms, *fits[group(p.row)]) for p in predictions])
    misses, found = np.array([p.log_miss for p in predictions]), _errors(predictions)
    held = np.mean((low <= misses) & (misses <= high))
    shares = map(percent, (np.median(found), np.quantile(found, 0.9), held))
    return title, len(predictions), *shares, f"{np.exp(np.median(high - low)):.2f}"


def _log_range(terms: dict[str, float], widths: dict[str, float], tails: tuple[float, float]) -> Floats:
    if next(iter(terms)) not in widths:
        return np.array(ASSUMED_RANGE)
    log_width = sum(widths.get(name, 0) * amount for name, amount in terms.items())
    return log_range(np.array([log_width]), np.array(tails)).ravel()


def _by(title: str, name_of: Callable[[Prediction], str], scored: dict[str, list[Prediction]]) -> str:
    rows = []
    for name in sorted(set(map(name_of, scored["model"]))):
        found = [[p for p in scored[what] if name_of(p) == name] for what in ("model", "family", "device")]
        rows.append((name, len(found[0]), *(percent(np.median(_errors(each))) for each in found)))
    return table((title, "Rows", "Model left out", "Family left out", "Device left out"), rows)


def _plot(predictions: Sequence[Prediction]) -> None:
    series = defaultdict(list)
    for p in predictions:
        seen = p.row.observation
        name = "Dataflow NPU, 1 / throughput" if seen.is_interval else seen.target.unit.upper()
        series[name].append((seen.latency_ms, p.predicted_ms))
    write_file(DOCS / _PLOT, scatter_plot(series, "ms"))
