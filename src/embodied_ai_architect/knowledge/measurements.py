"""Published measurements of networks on catalogue devices, each with its source."""

import csv
from functools import cache
from typing import Literal, NamedTuple

from pydantic import TypeAdapter

from embodied_ai_architect.knowledge.store import PACKAGE_DATA
from embodied_ai_architect.knowledge.targets import Target, resolve_target

MEASUREMENTS = PACKAGE_DATA / "latency" / "measurements.csv"


class Measurement(NamedTuple):
    """One published figure, at batch 1.

    `use` is its part in the latency model. `scored`: fitted, and counted in the validation. `fit`: fitted
    only. `similar`: fitted, but measured on the close relative of the model or device that `note` names.
    None: kept for its power or its whole-frame time; the model may then be outside the catalogue.
    """

    device: str
    unit: str
    model: str
    family: str
    height: int
    width: int
    latency_ms: float
    scope: Literal["inference", "inverse_throughput", "end_to_end"]
    source: str
    mode: str = ""
    runtime: str = ""
    precision: str = ""
    power_w: float | None = None
    power_scope: str = ""
    energy_mj: float | None = None
    use: Literal["scored", "fit", "similar"] | None = None
    note: str = ""

    def target(self) -> Target:
        """What the columns name, exactly as `branes estimate` would read them."""
        return resolve_target(
            self.device, unit=self.unit, mode=self.mode, runtime=self.runtime, precision=self.precision
        )


@cache
def load_measurements() -> list[Measurement]:
    """Every measurement that the package holds."""
    with MEASUREMENTS.open(encoding="utf-8", newline="") as file:
        rows = [{column: cell for column, cell in row.items() if cell} for row in csv.DictReader(file)]
    return TypeAdapter(list[Measurement]).validate_python(rows)
