"""From a range and a limit to a verdict, and from verdicts to one."""

import math
from collections.abc import Iterable, Mapping

import numpy as np

from embodied_ai_architect.analysis.evaluation import Figure
from embodied_ai_architect.analysis.result import AnalysisResult, Confidence, Metric, Verdict, number

# The widest range, as high over low, of each confidence. Assumed.
_HIGH_CONFIDENCE_WIDTH = 1.6
_MEDIUM_CONFIDENCE_WIDTH = 2.5
_WORDS = {"PASS": "meets", "FAIL": "misses", "PARTIAL": "may or may not meet"}


def metric_of(figure: Figure, index: int) -> Metric:
    """One candidate's figure beside its limit."""
    value, low, high, basis = figure.estimates.at(index)
    limit = figure.limit
    required = None if limit is None else float(limit[index] if isinstance(limit, np.ndarray) else limit)
    known = math.isfinite(value)
    margin = None
    if known and required:
        margin = round(100 * (required - value if figure.bound == "max" else value - required) / required, 1)
    return Metric(
        name=figure.name,
        measured=value if known else None,
        low=low if known else None,
        high=high if known else None,
        basis=basis if known else None,
        required=required,
        bound=figure.bound,
        unit=figure.unit,
        margin=margin,
    )


def only_fits(metrics: Mapping[str, Metric]) -> bool:
    """Whether memory is the one limit, and is met. That is no answer to "can it run?"."""
    limited = {dimension for dimension, metric in metrics.items() if metric.required is not None}
    return limited - {"support"} == {"memory"} and overall_verdict(metrics.values()) == "PASS"


def verdict_of(metric: Metric) -> Verdict:
    """PASS if the whole range meets the limit, FAIL if none of it does, PARTIAL if it straddles the limit."""
    if metric.required is None or metric.low is None or metric.high is None:
        return "UNKNOWN"
    ends = (metric.low, metric.high)
    met = [end <= metric.required if metric.bound == "max" else end >= metric.required for end in ends]
    return "PASS" if all(met) else "PARTIAL" if any(met) else "FAIL"


def overall_verdict(metrics: Iterable[Metric]) -> Verdict:
    """Over the figures that have a limit: any FAIL fails, all alike give that verdict, a mix is PARTIAL."""
    verdicts = {verdict_of(metric) for metric in metrics if metric.required is not None} or {"UNKNOWN"}
    return "FAIL" if "FAIL" in verdicts else verdicts.pop() if len(verdicts) == 1 else "PARTIAL"


def judge(metric: Metric, evidence: str, *, doubtful: bool = False) -> AnalysisResult:
    """The result for one dimension. `doubtful` says that something was left out of the estimate."""
    verdict, name = verdict_of(metric), metric.name[0].upper() + metric.name[1:]
    suggestion: str | None
    if metric.measured is None:
        summary, suggestion = f"{name} cannot be estimated.", "Measure it; the evidence says what is missing."
    elif metric.required is None:
        summary, suggestion = f"{name} is {metric.figure}.", "State a limit to get a verdict."
    else:
        kind = "limit" if metric.bound == "max" else "minimum"
        limit = f"the {kind} of {number(metric.required)} {metric.unit}"
        summary = f"{name} of {metric.figure} {_WORDS[verdict]} {limit}."
        suggestion = (
            None
            if verdict == "PASS"
            else f"As it is, it meets a {kind} of {number(met_limit(metric))} {metric.unit}."
        )
    return AnalysisResult(
        verdict=verdict,
        confidence="low" if doubtful else _confidence(metric),
        summary=summary,
        metric=metric,
        evidence=evidence,
        suggestion=suggestion,
    )


def met_limit(metric: Metric) -> float:
    """The tightest limit of three significant digits that the whole range meets."""
    return round_outward((metric.high if metric.bound == "max" else metric.low) or 0.0, metric.bound == "max")


def round_outward(value: float, up: bool) -> float:
    """To three significant digits, in the direction that loosens a limit."""
    if value <= 0:
        return 0.0
    step = 10.0 ** (math.floor(math.log10(value)) - 2)
    return float(f"{(math.ceil if up else math.floor)(value / step) * step:.3g}")


def _confidence(metric: Metric) -> Confidence:
    if not metric.low or not metric.high or metric.basis == "assumed":
        return "low"
    width = metric.high / metric.low
    if width <= _HIGH_CONFIDENCE_WIDTH and (metric.basis != "datasheet" or width == 1):
        return "high"
    return "medium" if width <= _MEDIUM_CONFIDENCE_WIDTH else "low"
