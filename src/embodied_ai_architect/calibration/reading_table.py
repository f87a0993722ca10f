"""The user's own measurements, from a CSV file. A file with a bad row changes nothing."""

from collections import defaultdict
from pathlib import Path

from embodied_ai_architect.analysis.batch import Case
from embodied_ai_architect.analysis.case_table import cases_of, read_case_table
from embodied_ai_architect.base.csv_files import Table, parse_number
from embodied_ai_architect.base.errors import BranesError, InputError
from embodied_ai_architect.base.validation import snake_case
from embodied_ai_architect.calibration.own_fit import MAX_OBSERVATIONS
from embodied_ai_architect.calibration.refinement import Reading, Refinement, refine
from embodied_ai_architect.estimation.latency import LatencyModel
from embodied_ai_architect.estimation.latency.fitting import Observation
from embodied_ai_architect.knowledge.device import Device
from embodied_ai_architect.knowledge.store import catalogue

_UNITS = {"latency_ms": "ms", "throughput_fps": "fps", "power_w": "w", "batch": ""}
_SYNONYMS = {
    **dict.fromkeys(("inference_ms", "measured_ms", "time_ms", "median_ms", "ms"), "latency_ms"),
    "fps": "throughput_fps",
    "watts": "power_w",
    "batch_size": "batch",
}
_ESTIMATES_MARK = "inference_low_ms"
_SCOPES = ("", "inference", "inverse_throughput")
_MOST_TIMES_SLOWER = 200  # than the estimate; microseconds taken for milliseconds are 1000 times
_MOST_PROBLEMS_SHOWN = 8


def refine_from_file(path: Path, hardware: str | None = None) -> list[Refinement]:
    """Refine every device that the file measures. `hardware` stands in for its empty or missing column."""
    table = read_case_table(path, ("model",), (*_UNITS, "scope", _ESTIMATES_MARK), _SYNONYMS)
    _check_columns(table, hardware)
    usual = catalogue().get(Device, hardware).id if hardware else ""
    marks = {name: table.decimal_mark(name) for name in _UNITS}
    by_device, problems = defaultdict(list), []
    for case, row, line in zip(cases_of(table), table.rows, table.lines, strict=True):
        try:
            cells = {name: row[position] for name, position in table.columns.items()}
            figures = {name: _figure(name, cells[name], marks[name]) for name in _UNITS if cells.get(name)}
            for reading in _readings(case, usual, figures, snake_case(cells.get("scope", ""))):
                by_device[reading.seen.target.device.id].append(reading)
        except BranesError as error:
            problems.append(f"line {line}: {error}")
    if problems:
        shown = "\n  ".join(problems[:_MOST_PROBLEMS_SHOWN])
        raise InputError(f"{table.source} has {len(problems)} bad row(s), so nothing was saved.\n  {shown}")
    return [refine(readings[0].seen.target.device, readings) for readings in by_device.values()]


def _check_columns(table: Table, hardware: str | None) -> None:
    if _ESTIMATES_MARK in table.columns:
        raise InputError(f"{table.source} has the columns of `branes estimate`. Keep only what you measured.")
    if not table.columns.keys() & {"latency_ms", "throughput_fps"}:
        raise InputError(f"{table.source} needs a column latency_ms or throughput_fps.")
    if not hardware and "hardware" not in table.columns:
        raise InputError(f"{table.source} has no column hardware. Add one, or give --hardware.")
    if not 0 < len(table.rows) <= MAX_OBSERVATIONS:
        raise InputError(f"{table.source} has {len(table.rows):,} rows; it needs 1 to {MAX_OBSERVATIONS:,}.")


def _figure(name: str, cell: str, decimal_mark: str | None) -> float:
    try:
        number = parse_number(cell.lower().removesuffix(_UNITS[name]).rstrip() or cell, decimal_mark)
    except InputError as error:
        raise InputError(f"{name}: {error}") from error
    if number <= 0:
        raise InputError(f"{name} must be above 0, not {cell}.")
    return number


def _readings(case: Case | str, usual: str, figures: dict[str, float], scope: str) -> list[Reading]:
    """A row's latency, its throughput, or both. Its power goes with the harder of the two loads."""
    if isinstance(case, str):
        raise InputError(case)
    if figures.get("batch", 1) != 1 or scope not in _SCOPES:
        raise InputError("Only times of the network alone, at batch 1, can be fitted.")
    target, network = case._replace(hardware=case.hardware or usual).target(), case.network()
    if usual and target.device.id != usual:
        raise InputError(f"The row is of {target.device.id}, but --hardware says {usual}.")
    times_ms = {}
    if "latency_ms" in figures:
        times_ms[scope == "inverse_throughput"] = figures["latency_ms"]
    if "throughput_fps" in figures:
        times_ms[True] = 1000 / figures["throughput_fps"]
    if not times_ms:
        raise InputError("It has neither a latency_ms nor a throughput_fps.")
    *others, last = (
        Observation(target, network, case.size(network), ms, kind) for kind, ms in times_ms.items()
    )
    for seen in (*others, last):
        _check_possible(seen)
    return [*map(Reading, others), Reading(last, figures.get("power_w"))]


def _check_possible(seen: Observation) -> None:
    target, what = seen.target, f"{seen.latency_ms:g} ms for {seen.network.name}"
    fastest_ms = 2e-6 * seen.network.macs(seen.size) / target.peak_gops
    if seen.latency_ms < fastest_ms:
        raise InputError(
            f"{what} beats the peak of {target.label}, which allows {fastest_ms:.3g} ms. "
            "Check the time's unit, the precision and the input size."
        )
    expected_ms = LatencyModel([target]).run(seen.network, seen.size).latency_ms.value[0]
    if seen.latency_ms > _MOST_TIMES_SLOWER * expected_ms:
        raise InputError(f"{what} is far beyond the estimate of {expected_ms:.3g} ms. Check the time's unit.")
