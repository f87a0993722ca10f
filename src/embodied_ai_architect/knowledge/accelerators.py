"""Published accelerator designs with their results, against which the KPU model is fitted and checked."""

import csv
from typing import NamedTuple

from pydantic import TypeAdapter

from embodied_ai_architect.knowledge.store import PACKAGE_DATA
from embodied_ai_architect.specs.kinds import Precision


class Accelerator(NamedTuple):
    """One design at one node and clock. A figure that its rows share is given on one of them only."""

    name: str
    design: str
    family: str
    node_nm: float
    macs: int
    precision: Precision
    sram_kb: float
    clock_mhz: float
    dram_gbs: float
    source: str
    note: str
    voltage_v: float | None = None
    model: str | None = None
    area_mm2: float | None = None
    fps: float | None = None
    power_mw: float | None = None
    check_only: bool = False  # a further network on a listed design: it counts in the range alone
    assumed: str = ""  # the columns that the source does not give


def load_accelerators() -> list[Accelerator]:
    """Every published row."""
    with (PACKAGE_DATA / "accelerators" / "published.csv").open(encoding="utf-8", newline="") as file:
        rows = [{column: cell for column, cell in row.items() if cell} for row in csv.DictReader(file)]
    return TypeAdapter(list[Accelerator]).validate_python(rows)
