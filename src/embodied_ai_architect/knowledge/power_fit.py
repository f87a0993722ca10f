"""The fitted parameters of the power model."""

import json
from functools import cache
from typing import NamedTuple

from embodied_ai_architect.knowledge.store import PACKAGE_DATA

POWER_FIT = PACKAGE_DATA / "power" / "fit.json"


class PowerFit(NamedTuple):
    """Corrections to the catalogue's watts. A target's is the sum over the groups that it belongs to."""

    log_factors: dict[str, float]
    cpu_exponent: float  # of the utilisation
    accelerator_exponent: float
    measured_spread: float  # the 90% range of the draw, as a factor, where the unit and runtime were measured
    unmeasured_spread: float


@cache
def load_power_fit() -> PowerFit:
    """The fit that the package ships."""
    return PowerFit(**json.loads(POWER_FIT.read_bytes()))
