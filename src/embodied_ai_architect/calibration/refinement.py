"""A device's own measurements: kept together, so that each new file adds to the earlier ones, and fitted."""

import sqlite3
from collections.abc import Sequence
from contextlib import closing
from pathlib import Path
from typing import NamedTuple

from embodied_ai_architect.base.database import open_database, storage_errors, transaction
from embodied_ai_architect.calibration.own_fit import fit_own
from embodied_ai_architect.calibration.own_power import fit_own_power
from embodied_ai_architect.estimation.latency.fitting import Observation
from embodied_ai_architect.knowledge.device import Device
from embodied_ai_architect.knowledge.latency_fit import own_fit_path
from embodied_ai_architect.knowledge.power_fit import own_power_path
from embodied_ai_architect.knowledge.targets import resolve_target
from embodied_ai_architect.specs.tasks import Size
from embodied_ai_architect.workload.network import Network
from embodied_ai_architect.workload.table_file import decode_table, encode_table

_CASE = "macs, unit, mode, runtime, precision, host, height, width, is_interval"
_MIGRATIONS = [[f"CREATE TABLE readings ({_CASE}, time_ms, power_w, name, layer_table)"]]


class Reading(NamedTuple):
    """A time, and the whole computer's power meanwhile if that was measured too."""

    seen: Observation
    power_w: float | None = None


class Refinement(NamedTuple):
    """Median errors on all of a device's measurements. Those after the fit are of left-out networks."""

    hardware: str
    measurements: int
    latency_error_before: float
    latency_error_after: float
    power_error_before: float | None
    power_error_after: float | None


def refine(device: Device, readings: Sequence[Reading]) -> Refinement:
    """Add readings, in place of earlier ones of the same cases, and fit the device to all that it has."""
    path = _store_path(device.id)
    with storage_errors(path), closing(open_database(path, _MIGRATIONS)) as store, transaction(store):
        cases = [_case(reading.seen) for reading in readings]
        store.executemany(f"DELETE FROM readings WHERE ({_CASE}) = (?, ?, ?, ?, ?, ?, ?, ?, ?)", cases)
        store.executemany(
            "INSERT INTO readings VALUES (?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?)",
            (
                (*case, seen.latency_ms, power_w, seen.network.name, encode_table(seen.network))
                for case, (seen, power_w) in zip(cases, readings, strict=True)
            ),
        )
        kept = _stored(store, device)
        latency = fit_own([reading.seen for reading in kept])
        power = fit_own_power(device.id, [(seen, power_w) for seen, power_w in kept if power_w])
    return Refinement(device.id, len(kept), latency.error_before, latency.error_after, *power)


def forget(device_id: str) -> bool:
    """Delete a device's own measurements and fits. False if it had none."""
    paths = (own_fit_path(device_id), own_power_path(device_id), _store_path(device_id))
    found = [path for path in paths if path.exists()]
    for path in found:
        with storage_errors(path):
            path.unlink()
    return bool(found)


def _store_path(device_id: str) -> Path:
    return own_fit_path(device_id).with_suffix(".db")


def _case(seen: Observation) -> tuple[str | int, ...]:
    target, network = seen.target, seen.network
    way = (
        target.unit,
        target.mode.name,
        target.runtime,
        target.precision,
        target.host.id if target.host else "",
    )
    return network.macs(), *way, *(seen.size or network.size), seen.is_interval


def _stored(store: sqlite3.Connection, device: Device) -> list[Reading]:
    networks: dict[int, Network] = {}
    readings = []
    for macs, unit, mode, runtime, precision, host, *rest in store.execute(
        "SELECT * FROM readings"
    ).fetchall():
        height, width, is_interval, time_ms, power_w, name, table = rest
        target = resolve_target(device, unit=unit, mode=mode, runtime=runtime, precision=precision, host=host)
        network = networks.setdefault(macs, decode_table(table, name))
        readings.append(
            Reading(Observation(target, network, Size(height, width), time_ms, bool(is_interval)), power_w)
        )
    return readings
