"""A model's published accuracy, less what a number format, a smaller input and pruning cost.

Losses are falls in the log-odds of the score, ln(a / (100 - a)). They add, keep the score between 0 and 100,
and cost a weak model a larger share than a strong one, as the published pairs show.
"""

from collections.abc import Sequence
from functools import lru_cache
from math import log, nan, sqrt
from typing import NamedTuple

import numpy as np
from numpy.typing import ArrayLike

from embodied_ai_architect.estimation.estimate import Basis, Estimates, Floats
from embodied_ai_architect.knowledge.accuracy import ANY, Cause, Loss, Losses
from embodied_ai_architect.knowledge.model import Model
from embodied_ai_architect.specs.tasks import Size

# Assumed: a figure from memory is right to about half a point.
_RECALLED = Loss(0, -0.02, 0.02, 0)
_PERFECT = 99.9  # a score of 100 has no odds, so it falls as this one would
_METRIC_NAMES = {
    "top1": "top-1",
    "map50_95": "mAP 50-95",
    "mask_map50_95": "mask mAP 50-95",
    "pose_map50_95": "pose mAP 50-95",
    "miou": "mIoU",
}


class _Term(NamedTuple):
    cause: Cause | None
    loss: Loss
    basis: Basis


def estimate_accuracy(
    model: Model,
    losses: Losses,
    size: Size | None,
    pruning: float,
    precisions: Sequence[str],
    runtimes: Sequence[str],
    stated: float | None = None,
) -> Estimates:
    """The model's own metric, in percent, for each precision and runtime. NaN if no figure is known.

    `stated` is the user's figure for the unpruned model in floating point at its own input size.
    """
    fall, worse, better, basis = _sums(_design_terms(model, losses, size, pruning, stated))
    formats = tuple(zip(precisions, runtimes, strict=True))
    sums = _format_sums(None if stated else model.id, model.task, losses, formats)
    falls = sums[0] + fall
    ends = (falls, falls + np.sqrt(sums[1] + worse), falls - np.sqrt(sums[2] + better))
    value, low, high = lowered(stated or model.accuracy or nan, ends)
    return Estimates(value, low, high, np.maximum(sums[3], int(basis)).astype(np.int8))


def accuracy_evidence(
    model: Model,
    losses: Losses,
    size: Size | None,
    pruning: float,
    precision: str,
    runtime: str,
    stated: float | None = None,
) -> str:
    """Where one estimate comes from, in sentences."""
    name, start = model.name or model.id, stated or model.accuracy
    if start is None:
        return (
            f"No accuracy is known for {name}. "
            "State yours with --model-accuracy or `branes model add --accuracy`."
        )
    metric = _METRIC_NAMES.get(model.metric or "", model.metric or "accuracy")
    scope = (f" on {model.dataset}" if model.dataset else "") + (
        f" at {model.input_size}" if model.input_size else ""
    )
    figure = (
        f"{start:g}% as you stated"
        if stated
        else f"{start:g}% {metric}{scope} ({model.source_of('accuracy')})"
    )
    sentences = [f"{name} scores {figure}."]
    changes = {
        "size": f"An input of {size}",
        "pruning": f"Pruning {pruning:.0%} of the channels, with fine-tuning,",
        "int8": f"INT8 on {runtime}",
    }
    terms = _design_terms(model, losses, size, pruning, stated)
    terms += _format_terms(None if stated else model.id, model.task, losses, precision, runtime)
    for term in terms:
        if term.cause in changes:
            value, high, low = lowered(start, term.loss[:3])
            cost = (
                f"costs {start - value:.1f} points ({start - high:.1f} to {start - low:.1f}), {_origin(term)}"
            )
            effect = (
                cost
                if term.loss.low >= 0
                else "is larger than it was trained for and is assumed to gain nothing"
            )
            sentences.append(f"{changes[term.cause]} {effect}.")
    return " ".join([*sentences, "This is not recall on your own scenes."])


def log_odds(percent: float) -> float:
    """ln(a / (100 - a))."""
    return log(percent / (100 - min(percent, _PERFECT)))


def shrinkage(scale: float) -> float:
    """1 / scale - 1: how much more of the scene each pixel spans when the sides are scaled."""
    return 1 / scale - 1


def thinning(macs_kept: float) -> float:
    """ln(1 / kept): each halving of the work costs the same."""
    return -log(macs_kept)


def find_loss(losses: Losses, cause: Cause, task: str | None, runtime: str = ANY) -> tuple[Loss, Basis]:
    """The fit for this task and runtime, or else the nearest that has data. Dense tasks share detection's."""
    group = task if task in ("classification", None) else "detection"
    if loss := losses.fitted.get(f"{cause}/{group}/{runtime}"):
        return loss, Basis.CALIBRATED if group == task else Basis.DATASHEET
    return losses.fitted.get(f"{cause}/{group}/{ANY}") or losses.fitted[
        f"{cause}/{ANY}/{ANY}"
    ], Basis.DATASHEET


def _design_terms(
    model: Model, losses: Losses, size: Size | None, pruning: float, stated: float | None
) -> list[_Term]:
    terms = []
    if not stated and model.is_assumed("accuracy"):
        terms.append(_Term(None, _RECALLED, Basis.ASSUMED))
    if size and model.input_size and size != model.input_size:
        loss, basis = find_loss(losses, "size", model.task)
        height, width = (side / own for side, own in zip(size, model.input_size, strict=True))
        # A longer side does not make up for a shorter one: the image has to fit inside both.
        if lost := shrinkage(sqrt(min(height, 1) * min(width, 1))):
            terms.append(_Term("size", _scaled(loss, lost), basis))
        else:  # training at the larger size would gain, and running there untrained can lose as much
            gain = loss.value * shrinkage(sqrt(height * width))
            terms.append(_Term("size", Loss(0, gain, -gain, loss.pairs), Basis.ASSUMED))
    if pruning:
        loss, basis = find_loss(losses, "pruning", model.task)
        terms.append(_Term("pruning", _scaled(loss, thinning((1 - pruning) ** 2)), basis))
    return terms


def _format_terms(
    model_id: str | None, task: str | None, losses: Losses, precision: str, runtime: str
) -> list[_Term]:
    """Without an id, as for weights that the user trained, nothing published for one model applies."""
    if precision == "fp32":
        return []
    if precision == "fp16":
        return [_Term("fp16", find_loss(losses, "fp16", task)[0], Basis.CALIBRATED)]
    loss, basis = find_loss(losses, "int8", task, runtime)
    own = losses.measured_int8.get(f"{model_id}/{runtime}")
    if own is None:
        return [_Term("int8", loss, basis)]
    # Another calibration set or compiler release gives another result, so the runtime's spread remains.
    moved = Loss(own, max(own + loss.low - loss.value, 0), own + loss.high - loss.value, 1)
    return [_Term("int8", moved, Basis.MEASURED)]


def _scaled(loss: Loss, amount: float) -> Loss:
    return Loss(loss.value * amount, loss.low * amount, loss.high * amount, loss.pairs)


def _sums(terms: Sequence[_Term]) -> tuple[float, float, float, int]:
    """Of independent losses: the total, its squared reach to the worse and better end, the weakest basis."""
    return (
        sum(term.loss.value for term in terms),
        sum((term.loss.high - term.loss.value) ** 2 for term in terms),
        sum((term.loss.value - term.loss.low) ** 2 for term in terms),
        max((term.basis for term in terms), default=Basis.MEASURED),
    )


@lru_cache(maxsize=1024)
def _format_sums(
    model_id: str | None, task: str | None, losses: Losses, formats: tuple[tuple[str, str], ...]
) -> Floats:
    """(4, formats). A search asks for the same formats at every size and pruning."""
    sums = [_sums(_format_terms(model_id, task, losses, *kind)) for kind in formats]
    return np.array(sums, np.float64).reshape(-1, 4).T


def lowered(percent: float, fall: ArrayLike) -> Floats:
    """The score whose odds are exp(-fall) times those of `percent`."""
    kept = np.exp(np.negative(fall))
    scores: Floats = percent * (kept / (1 + (kept - 1) * (min(percent, _PERFECT) / 100)))
    return np.minimum(scores, 100.0)


def _origin(term: _Term) -> str:
    if term.basis == Basis.MEASURED:
        return "as published for this model"
    carried = ", carried over from other tasks or runtimes" if term.basis == Basis.DATASHEET else ""
    return f"from {term.loss.pairs} published pairs{carried}"
