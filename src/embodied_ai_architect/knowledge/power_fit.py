"""The fitted parameters of the power model."""

import json
from collections.abc import Sequence
from functools import cache
from typing import NamedTuple

from embodied_ai_architect.knowledge.store import PACKAGE_DATA

POWER_FIT = PACKAGE_DATA / "power" / "fit.json"


class PowerFit(NamedTuple):
    """Corrections to the catalogue's watts. A target's is the sum over the groups that it belongs to."""

    log_factors: dict[str, float]
    exponents: dict[str, float]  # of the utilisation, likewise, on top of the usual one
    # The draw's 90% range, as factors below and above it, where unit and runtime were measured and elsewhere.
    measured_range: Sequence[float]
    unmeasured_range: Sequence[float]


@cache
def load_power_fit() -> PowerFit:
    """The fit that the package ships."""
    return PowerFit(**json.loads(POWER_FIT.read_bytes()))
