"""Refining a device's estimates with the user's own measurements."""

from collections.abc import Sequence
from pathlib import Path
from typing import NamedTuple

import numpy as np

from embodied_ai_architect.base.errors import InputError
from embodied_ai_architect.base.files import write_file
from embodied_ai_architect.calibration.latency_folds import log_range, predict_ms
from embodied_ai_architect.calibration.page import errors
from embodied_ai_architect.estimation.latency.fitting import Fitter, Observation
from embodied_ai_architect.estimation.latency.groups import Novelty
from embodied_ai_architect.estimation.latency.ranges import own_range_name
from embodied_ai_architect.knowledge.latency_fit import load_fit, own_fit_path
from embodied_ai_architect.knowledge.latency_priors import load_priors

MAX_OBSERVATIONS = 1000
_FOLDS = 10
_FEWEST_NETWORKS = 12  # for their errors to set the ranges, in place of the shipped ones
_UNRELATED_WIDENING = 1.5  # assumed: a network unlike all that were measured misses by this much more


class OwnFit(NamedTuple):
    """Where the fit is kept, and its median error on the measurements."""

    path: Path
    error_before: float
    error_after: float  # on networks left out of the fit


def fit_own(observations: Sequence[Observation]) -> OwnFit:
    """Fit one device to these measurements, starting from the shipped fit. Replaces an earlier one."""
    devices = sorted({seen.target.device.id for seen in observations})
    if len(devices) != 1:
        raise InputError(f"A fit needs measurements of one device, not of {', '.join(devices) or 'none'}.")
    if len(observations) > MAX_OBSERVATIONS:
        raise InputError(f"A fit takes at most {MAX_OBSERVATIONS:,} measurements, not {len(observations):,}.")
    shipped = load_fit()
    observations = [seen._replace(target=seen.target._replace(fit=shipped)) for seen in observations]
    fitter = Fitter(observations, load_priors().own_spreads)

    networks = list(dict.fromkeys(seen.network for seen in observations))
    folds = np.array([networks.index(seen.network) % _FOLDS for seen in observations])
    left_out_ms = np.empty(len(observations))
    for fold in np.unique(folds):
        rows = np.flatnonzero(folds == fold)
        fit = shipped.refined_by(fitter.fit(without=[observations[row] for row in rows]))
        left_out_ms[rows] = [predict_ms(observations[row], fit) for row in rows]

    measured_ms = np.array([seen.latency_ms for seen in observations])
    path = own_fit_path(devices[0])
    own = fitter.fit().replace(ranges=_ranges(observations, np.log(measured_ms / left_out_ms).tolist()))
    write_file(path, own.model_dump_json())
    before = errors([predict_ms(seen, shipped) for seen in observations], measured_ms)
    return OwnFit(path, float(np.median(before)), float(np.median(errors(left_out_ms, measured_ms))))


def _ranges(observations: Sequence[Observation], misses: Sequence[float]) -> dict[str, tuple[float, float]]:
    ranges = {}
    for key in dict.fromkeys(seen.target.key for seen in observations):
        rows = [row for row, seen in enumerate(observations) if seen.target.key == key]
        if len({observations[row].network for row in rows}) >= _FEWEST_NETWORKS:
            low, high = log_range([misses[row] for row in rows])
            for novelty, widening in ((Novelty.SIZE, 1), (Novelty.FAMILY, _UNRELATED_WIDENING)):
                ranges[own_range_name(key, novelty)] = (low * widening, high * widening)
    return ranges
