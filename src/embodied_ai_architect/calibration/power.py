"""The power model's refit, and its section of the validation page."""

import json
from collections.abc import Callable, Sequence

import numpy as np
from numpy.typing import NDArray
from scipy.optimize import least_squares

from embodied_ai_architect.base.files import write_file
from embodied_ai_architect.calibration.page import errors, percent, table
from embodied_ai_architect.estimation.boards import Boards
from embodied_ai_architect.estimation.estimate import Estimates, Floats
from embodied_ai_architect.estimation.power import PowerModel, Work, flat_out_w, groups_of
from embodied_ai_architect.knowledge.latency_fit import load_fit
from embodied_ai_architect.knowledge.measurements import Measurement, load_measurements
from embodied_ai_architect.knowledge.model import Model
from embodied_ai_architect.knowledge.networks import load_network
from embodied_ai_architect.knowledge.power_fit import POWER_FIT, PowerFit
from embodied_ai_architect.knowledge.store import catalogue

Mask = NDArray[np.bool_]
Folds = list[tuple[Mask, PowerFit]]

# All assumed.
_SUPPLY_EFFICIENCY = 0.9  # of a mains adapter
_NOISE = 0.07  # of a reading's logarithm
_GROUP_SPREADS = (0.15, 0.1, 0.25, 0.15)  # of the log factors, in the order of `groups_of`
_EXPONENT_SPREAD = 0.1
_FACTORS = np.arange(1.15, 4, 0.02)  # that a range may have; two boards differ by more than one source's rows
_LEAST_UNMEASURED_FACTOR = 1.5
_SHARE_BEYOND = 0.05  # each end of a range

LEFT_OUT: dict[str, Callable[[Measurement], str]] = {
    "model": lambda row: row.model,
    "family": lambda row: row.family,
    "device": lambda row: row.device,
}
_METHOD = f"""## Power

Each figure is the estimate from a fit without the row's whole group, against the reading at the same scope:
a wall reading is taken as {_SUPPLY_EFFICIENCY:.0%} efficient, a module reading leaves out the carrier, and a
chip reading the host. MLPerf's readings are its energy over its latency. Its MaxQ entries are left out, as
their clocks are those of no power mode. A network outside the catalogue is taken to work its unit hard.

The ranges are set from these same errors, but for the readings that are no higher than idle: MLPerf's latency
is a 90th percentile, so an erratic run reads low. They count in the errors below. The catalogue's watts were
chosen with the readings in view, so a device that was never measured may miss by more than the last line
says, and its estimate is marked `assumed`. Few readings are of GPUs and NPUs. Memory is not validated, as no
two sources count it alike."""


class Study:
    """The readings, and what the model needs to predict each."""

    def __init__(self) -> None:
        self.rows = [row for row in load_measurements() if row.power_w and "maxq" not in row.mode.lower()]
        self._boards = Boards([row.target()._replace(fit=load_fit()) for row in self.rows])
        self._all = np.arange(len(self.rows))
        *work, self._period_ms = np.hstack([self._work(index) for index in range(len(self.rows))])
        self._work_done = Work(*work)
        self.measured_w = np.array([self._at_dc_input_w(index) for index in range(len(self.rows))])

    def predict_w(self, fit: PowerFit) -> Estimates:
        """Every row's power at the DC input."""
        computers = self._boards.computers
        model = PowerModel(self._boards.targets, computers.cpu_core_w, fit)
        energy_mj = model.energy_mj(self._work_done, self._all)
        return flat_out_w(computers.idle_w, energy_mj, self._period_ms, computers.max_w)

    def errors(self, predicted_w: Floats) -> Floats:
        """Relative to the readings as they were taken."""
        unmetered_w = np.array([self._unmetered_w(index) for index in range(len(self.rows))])
        return errors(predicted_w - unmetered_w, self.measured_w - unmetered_w)

    def fit(self, used: Mask) -> PowerFit:
        """The most probable corrections given these rows. Priors are Gaussian; the loss spares outliers."""
        targets = [self._boards.targets[index] for index in np.flatnonzero(used).tolist()]
        factors = {g: s for target in targets for g, s in zip(groups_of(target), _GROUP_SPREADS, strict=True)}
        exponents = sorted({group for target in targets for group in (target.unit, groups_of(target)[0])})
        spreads = np.array([*factors.values(), *[_EXPONENT_SPREAD] * len(exponents)])

        def fit_at(scores: Floats) -> PowerFit:
            values = iter((scores * spreads).tolist())
            return PowerFit(
                {group: next(values) for group in factors},
                {group: next(values) for group in exponents},
                (1, 1),
                (1, 1),
            )

        def residuals(scores: Floats) -> Floats:
            misses = np.log(self.predict_w(fit_at(scores)).value / self.measured_w)[used] / _NOISE
            return np.append(misses / (1 + misses**2) ** 0.25, scores)

        best = least_squares(residuals, np.zeros(len(spreads)), ftol=1e-4)  # type: ignore[operator]
        return fit_at(best.x)

    def folds(self, what: str) -> Folds:
        """Each group's rows, with the fit to all the others."""
        names = np.array([LEFT_OUT[what](row) for row in self.rows])
        return [(names == name, self.fit(names != name)) for name in np.unique(names)]

    def left_out_w(self, folds: Folds, measured: Sequence[float], unmeasured: Sequence[float]) -> Floats:
        """Rows of value, low and high, each from the fit that lacks it and with these ranges of the draw."""
        result = np.empty((3, len(self.rows)))
        for rows, fit in folds:
            found = self.predict_w(fit._replace(measured_range=measured, unmeasured_range=unmeasured))
            result[:, rows] = np.array([found.value, found.low, found.high])[:, rows]
        return result

    def range_of(self, folds: Folds) -> Floats:
        """The least factors below and above the draw that leave 5% of left-out rows beyond each end."""
        working = self.measured_w > self._boards.computers.idle_w.high
        outside = np.array([self.outside(self.left_out_w(folds, (f, f), (f, f))) for f in _FACTORS])
        beyond = outside[..., working].mean(axis=-1)
        too_narrow = np.sum(beyond > _SHARE_BEYOND, axis=0)
        factors: Floats = np.take(_FACTORS, too_narrow, mode="clip").round(2)
        return factors

    def outside(self, found_w: Floats) -> Mask:
        """Which readings are below their range, and which above."""
        return np.array([self.measured_w < found_w[1], self.measured_w > found_w[2]])

    def _work(self, index: int) -> Floats:
        """A column of the row's `Work`, and the time from one inference to the next."""
        row, which = self.rows[index], np.array([index])
        if row.model not in catalogue().ids(Model):
            return np.array([[row.latency_ms], [0], [0], [row.latency_ms]])
        timing = self._boards.latency.run_cases(load_network(row.model), which, row.height, row.width)
        period_ms = timing.interval_ms if row.scope == "inverse_throughput" else timing.latency_ms
        return np.array([*self._boards.power.work(timing, which), period_ms.value])

    def _at_dc_input_w(self, index: int) -> float:
        row = self.rows[index]
        efficiency = _SUPPLY_EFFICIENCY if row.power_scope == "wall" else 1
        return (row.power_w or 0) * efficiency + self._unmetered_w(index)

    def _unmetered_w(self, index: int) -> float:
        """What the computer draws beyond the reading's scope."""
        target = self._boards.targets[index]
        if self.rows[index].power_scope == "chip":
            host_w = self._work_done.host_mj[index] / self._period_ms[index]
            return float(target.computer.idle_w + host_w)
        return target.device.carrier_w if self.rows[index].power_scope == "module" else 0


def refit() -> None:
    """Fit every reading, take the ranges from cross-validation, and write the shipped fit."""
    study = Study()
    fit = study.fit(np.ones(len(study.rows), np.bool_))
    factors, exponents = (
        {group: round(value, 3) for group, value in sorted(values.items())}
        for values in (fit.log_factors, fit.exponents)
    )
    fit = PowerFit(factors, exponents, *_ranges(study, study.folds("family"), study.folds("device")))
    write_file(POWER_FIT, json.dumps(fit._asdict(), indent=1) + "\n")


def section() -> str:
    """Cross-validated errors and ranges, overall and by unit."""
    study = Study()
    folds = {what: study.folds(what) for what in LEFT_OUT}
    ranges = _ranges(study, folds["family"], folds["device"])
    found = {what: study.left_out_w(each, *ranges) for what, each in folds.items()}
    missed = {what: study.errors(watts[0]) for what, watts in found.items()}
    overall = [
        (
            f"One {what}",
            len(study.rows),
            *map(
                percent, (*np.quantile(missed[what], [0.5, 0.9]), np.mean(~study.outside(watts).any(axis=0)))
            ),
            f"{np.median(watts[2] / watts[1]):.2f}",
        )
        for what, watts in found.items()
    ]
    units = np.array([f"{row.device} {row.unit} ({row.power_scope})" for row in study.rows])
    by_unit = [
        (unit, np.sum(units == unit), *(percent(np.median(each[units == unit])) for each in missed.values()))
        for unit in np.unique(units)
    ]
    header = ("Left out", "Rows", "Median error", "90th percentile", "Within the range", "Median high / low")
    unit_header = ("Unit (scope)", "Rows", "Model left out", "Family left out", "Device left out")
    return "\n\n".join([_METHOD, table(header, overall), table(unit_header, by_unit)])


def _ranges(study: Study, by_family: Folds, by_device: Folds) -> tuple[list[float], list[float]]:
    unmeasured = np.maximum(study.range_of(by_device), _LEAST_UNMEASURED_FACTOR)
    return study.range_of(by_family).tolist(), unmeasured.tolist()
