"""Fits and validates what a frame spends outside its network: classical stages, and the host's work."""

import csv
from collections.abc import Callable, Sequence
from functools import cache
from typing import Literal, NamedTuple

import numpy as np
from pydantic import TypeAdapter

from embodied_ai_architect.analysis.candidates import BoardCandidates
from embodied_ai_architect.analysis.design import NetworkChoice
from embodied_ai_architect.analysis.evaluation import HOST_PROCESSING
from embodied_ai_architect.analysis.optics import camera_for
from embodied_ai_architect.base.files import write_file
from embodied_ai_architect.base.yaml_files import to_yaml
from embodied_ai_architect.calibration.page import errors, percent, table
from embodied_ai_architect.estimation.computers import computers_of
from embodied_ai_architect.estimation.estimate import Estimate, Floats
from embodied_ai_architect.estimation.stages import algorithm_cost, host_values, network_cost
from embodied_ai_architect.knowledge.algorithm import Algorithm, Kernel
from embodied_ai_architect.knowledge.measurements import Measurement, load_measurements
from embodied_ai_architect.knowledge.networks import load_network
from embodied_ai_architect.knowledge.store import PACKAGE_DATA, catalogue
from embodied_ai_architect.knowledge.targets import resolve_target
from embodied_ai_architect.specs.constraints import DesignConstraints
from embodied_ai_architect.specs.tasks import Size

_TIMINGS = PACKAGE_DATA / "stage_times" / "measurements.csv"
_FITTED = "fitted to the published timings in stage_times/measurements.csv"
_HOST_FITTED = "fitted to the whole-frame times in latency/measurements.csv; the spread is assumed"
_HOST_MS_TRIED = np.geomspace(0.5, 50, 200)


class Timing(NamedTuple):
    """A published time of a classical stage. `work` is its input as a multiple of the algorithm's own."""

    algorithm: str
    kernel: Literal["cpu", "cuda"]
    device: str
    mode: str
    work: float
    time_ms: float
    scope: Literal["latency", "inverse_throughput"]
    source: str
    note: str


class Frames(NamedTuple):
    """Published whole-frame times, the network's estimate, and the host's time for a reference of 1 ms."""

    devices: list[str]
    measured_ms: Floats
    network_ms: Floats
    host_factor: Floats
    estimators: list[Callable[[float], Estimate]]  # of the whole frame, given the host's reference time


@cache
def load_timings() -> list[Timing]:
    """Every timing that the package holds."""
    with _TIMINGS.open(encoding="utf-8", newline="") as file:
        return TypeAdapter(list[Timing]).validate_python(list(csv.DictReader(file)))


def refit() -> None:
    """Write each fitted time into its algorithm's file."""
    timings = load_timings()
    spread = float(np.exp(np.nanquantile(np.abs(np.log(left_out_ratios(timings))), 0.9)))
    implied_ms = _implied_reference_ms(timings)
    for name, kernel in dict.fromkeys(timing[:2] for timing in timings):
        own = [timing[:2] == (name, kernel) for timing in timings]
        _store(name, kernel, _FITTED, reference_ms=_typical(implied_ms[own]), spread=round(spread, 2))
    frames = whole_frames()
    _store(HOST_PROCESSING, "cpu", _HOST_FITTED, reference_ms=_host_ms(frames, [True] * len(frames.devices)))


def left_out_ratios(timings: Sequence[Timing]) -> Floats:
    """Estimate over measurement, fitted without the row's device. NaN if no other device ran that kernel."""
    implied_ms = _implied_reference_ms(timings)
    others = ([t[:2] == timing[:2] and t.device != timing.device for t in timings] for timing in timings)
    return np.asarray([_typical(implied_ms[rows]) if any(rows) else np.nan for rows in others] / implied_ms)


def whole_frames() -> Frames:
    """The whole-frame rows, none of which the network's own fit has seen."""
    rows = [row for row in load_measurements() if row.scope == "end_to_end" and row.use is None]
    estimators = [_frame_estimator(row) for row in rows]
    network_ms, with_host_ms = (np.array([each(ms).value for each in estimators]) for ms in (0, 1))
    measured_ms = np.array([row.latency_ms for row in rows])
    return Frames(
        [row.device for row in rows], measured_ms, network_ms, with_host_ms - network_ms, estimators
    )


def left_out_frames(frames: Frames) -> Floats:
    """Rows of each frame's value, low and high, with the host's time fitted without the row's device."""
    host_ms = [_host_ms(frames, [other != device for other in frames.devices]) for device in frames.devices]
    return np.array([estimate(ms)[:3] for estimate, ms in zip(frames.estimators, host_ms, strict=True)]).T


def section() -> str:
    """The validation page's part on whole frames and classical stages."""
    frames, timings = whole_frames(), load_timings()
    value_ms, low_ms, high_ms = left_out_frames(frames)
    held = np.sum((low_ms <= frames.measured_ms) & (frames.measured_ms <= high_ms))
    stage_errors = np.abs(left_out_ratios(timings) - 1)
    kernels = [f"{timing.algorithm} ({timing.kernel})" for timing in timings]
    return f"""## Whole frames

Published times from image to result, leaving one device out of the fit of the host's pre- and
post-processing. The network's fit has seen none of these rows. Its time alone is off by a median of
{percent(np.median(errors(frames.network_ms, frames.measured_ms)))}.

The 90% ranges hold {held} of these {len(value_ms)} rows, at a median high / low of
{np.median(high_ms / low_ms):.2f}. Their top allows for a network running slower inside an application, by a
factor that was chosen with these rows in view.

{_by_group("Device", frames.devices, errors(value_ms, frames.measured_ms))}

## Classical stages

Published latencies and peak rates, leaving one device out. All are from Jetson modules: on other CPUs the
times are scaled by core and clock, unchecked. Stages that are not listed have assumed times.

{_by_group("Stage", kernels, stage_errors)}"""


def _by_group(title: str, groups: Sequence[str], row_errors: Floats) -> str:
    scored = np.isfinite(row_errors)
    parts = {group: row_errors[scored & np.equal(groups, group)] for group in sorted(set(groups))}
    lines = [
        (group, len(part), percent(np.median(part)), percent(np.quantile(part, 0.9)))
        for group, part in {"**All**": row_errors[scored], **parts}.items()
        if len(part)
    ]
    return table((title, "Rows", "Median error", "90th percentile"), lines)


def _frame_estimator(row: Measurement) -> Callable[[float], Estimate]:
    size, candidate = Size(row.height, row.width), BoardCandidates([row.target()])
    inference = candidate.inference(NetworkChoice(stage=row.model, model=row.model, input_size=size))
    values = host_values(load_network(row.model), size, camera_for(DesignConstraints(), [size]))

    def estimate(reference_ms: float) -> Estimate:
        host = _per_reference_ms(HOST_PROCESSING, "cpu", reference_ms)
        return network_cost(inference, host, values, candidate.hardware.computers).latency_ms.at(0)

    return estimate


def _per_reference_ms(name: str, kernel: str, reference_ms: float = 1) -> Algorithm:
    """The algorithm with only this kernel, and that taking this long on its reference processor."""
    algorithm = catalogue().get(Algorithm, name)
    only: Kernel = getattr(algorithm, kernel).replace(reference_ms=reference_ms)
    return algorithm.replace(**{"cpu": None, "cuda": None, kernel: only})


def _implied_reference_ms(timings: Sequence[Timing]) -> Floats:
    """For each timing, the reference time that would predict it exactly."""
    computers = computers_of([resolve_target(timing.device, mode=timing.mode) for timing in timings])
    costs = {
        key: algorithm_cost(_per_reference_ms(*key), None, computers) for key in {t[:2] for t in timings}
    }
    return np.array(
        [t.time_ms / t.work / costs[t[:2]].latency_ms.value[row] for row, t in enumerate(timings)]
    )


def _typical(times_ms: Floats) -> float:
    return float(f"{np.exp(np.mean(np.log(times_ms))):.3g}")


def _host_ms(frames: Frames, rows: list[bool]) -> float:
    """The reference time with the least absolute log error."""
    estimates = frames.network_ms[rows] + np.outer(_HOST_MS_TRIED, frames.host_factor[rows])
    best = np.abs(np.log(estimates / frames.measured_ms[rows])).sum(axis=1).argmin()
    return float(f"{_HOST_MS_TRIED[best]:.3g}")


def _store(name: str, kernel: str, source: str, **fitted: float) -> None:
    algorithm = catalogue().get(Algorithm, name)
    algorithm = algorithm.replace(
        sources={**algorithm.sources, kernel: source},
        **{kernel: getattr(algorithm, kernel).replace(**fitted)},
    )
    document = algorithm.model_dump(mode="json", exclude_defaults=True)
    write_file(PACKAGE_DATA / Algorithm.folder / f"{name}.yaml", to_yaml(document))
    catalogue().refresh()
