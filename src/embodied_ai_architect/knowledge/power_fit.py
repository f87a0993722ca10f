"""The fitted parameters of the power model: the package's, and those from the user's own readings."""

import json
from collections.abc import Sequence
from functools import cache
from pathlib import Path
from typing import Literal, NamedTuple

from embodied_ai_architect.base.errors import StorageError
from embodied_ai_architect.base.files import home, read_text
from embodied_ai_architect.base.records import Record
from embodied_ai_architect.knowledge.store import PACKAGE_DATA

POWER_FIT = PACKAGE_DATA / "power" / "fit.json"
_MAX_BYTES = 2**16


class PowerFit(NamedTuple):
    """Corrections to the catalogue's watts. A target's is the sum over the groups that it belongs to."""

    log_factors: dict[str, float]
    exponents: dict[str, float]  # of the utilisation, likewise, on top of the usual one
    # The draw's 90% range, as factors below and above it, where unit and runtime were measured and elsewhere.
    measured_range: Sequence[float]
    unmeasured_range: Sequence[float]


class OwnPowerFit(Record):
    """What the user's readings of one device add to the shipped log factors."""

    format: Literal[1] = 1
    log_factors: dict[str, float]


def own_power_path(device_id: str) -> Path:
    """Where the fit to the user's power readings of a device is kept."""
    return _own_folder() / f"{device_id}.json"


def load_power_fit() -> PowerFit:
    """The shipped fit, refined by the user's own."""
    shipped = shipped_power_fit()
    own = {group: value + shipped.log_factors.get(group, 0) for group, value in own_log_factors().items()}
    return shipped._replace(log_factors=shipped.log_factors | own)


@cache
def shipped_power_fit() -> PowerFit:
    """The fit to the published readings."""
    return PowerFit(**json.loads(POWER_FIT.read_bytes()))


def own_log_factors() -> dict[str, float]:
    """By group, over all the devices that the user has measured."""
    factors: dict[str, float] = {}
    for path in _own_folder().glob("[!.]*.json") if _own_folder().is_dir() else ():
        try:
            factors |= OwnPowerFit.model_validate_json(read_text(path, _MAX_BYTES)).log_factors
        except ValueError as error:
            raise StorageError(
                f"{path} is damaged or from a newer version. Delete it to use the shipped figures."
            ) from error
    return factors


def _own_folder() -> Path:
    return home() / "fits" / "power"
