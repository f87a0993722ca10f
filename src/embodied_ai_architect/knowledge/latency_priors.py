"""What is assumed of latency before any measurement: starting costs, and how far groups may differ."""

from functools import cache
from typing import Literal

from embodied_ai_architect.base.records import NonNegative, Positive, Record
from embodied_ai_architect.base.yaml_files import read_record
from embodied_ai_architect.knowledge.store import PACKAGE_DATA


class Spread(Record):
    """How far a group may differ from the groups above it, as standard deviations of natural logarithms."""

    scale: NonNegative
    section: NonNegative
    each: NonNegative
    family: NonNegative
    quirk: NonNegative


class Spreads(Record):
    """The spread at each level of sharing, and that of the measurements themselves."""

    levels: dict[str, Spread]
    noise: Positive


class LatencyPriors(Record):
    """The contents of `data/latency/priors.yaml`, which explains each part."""

    format: Literal[1] = 1
    costs: dict[str, dict[str, Positive]]
    factors: dict[str, dict[str, Positive]]
    dataflow: tuple[str, ...]
    cpu_kernels: dict[str, tuple[str, ...]]
    spreads: dict[str, Spreads]
    own_spreads: Spreads


@cache
def load_priors() -> LatencyPriors:
    """The package's priors."""
    return read_record(LatencyPriors, PACKAGE_DATA / "latency" / "priors.yaml")
