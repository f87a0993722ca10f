"""The fitted parameters of the latency model: the package's, and those from the user's own measurements."""

import operator
from functools import lru_cache
from itertools import repeat
from pathlib import Path
from typing import Literal

from pydantic import Field, ValidationError

from embodied_ai_architect.base.errors import StorageError
from embodied_ai_architect.base.files import home, read_text
from embodied_ai_architect.base.records import Record
from embodied_ai_architect.knowledge.store import PACKAGE_DATA

SHIPPED_FIT = PACKAGE_DATA / "latency" / "fit.json"
_MAX_BYTES = 2**24

# The mode and host, height, width, whether it is an interval, and the fastest and slowest milliseconds.
MeasuredCase = tuple[str, int, int, bool, float, float]


class LatencyFit(Record):
    """Parameters by group of targets. A target's are the sums over the groups that it belongs to.

    A network is known by its MACs at its own size, so a file that holds a catalogue network is that network.
    """

    format: Literal[1] = 1
    costs: tuple[str, ...] = ()
    # By group, in the order of `costs`.
    log_costs: dict[str, tuple[float, ...]] = Field(default_factory=dict)
    # By architecture or kind of unit, the kernels that it leaves to the CPU.
    cpu_kernels: dict[str, tuple[str, ...]] = Field(default_factory=dict)
    dataflow: tuple[str, ...] = ()  # architectures that lay a whole network out on the chip
    fingerprints: dict[int, tuple[float, ...]] = Field(default_factory=dict)
    # By group and network, log factors: one that spreads to similar networks, and one for it alone.
    corrections: dict[str, dict[int, float]] = Field(default_factory=dict)
    quirks: dict[str, dict[int, float]] = Field(default_factory=dict)
    # By target and network: the log factor due to the way it was timed, and what was measured.
    harnesses: dict[str, dict[int, float]] = Field(default_factory=dict)
    cases: dict[str, dict[int, tuple[MeasuredCase, ...]]] = Field(default_factory=dict)
    # The terms of log(width), and the 5th and 95th percentiles of log(measured / predicted) in widths.
    widths: dict[str, float] = Field(default_factory=dict)
    tails: tuple[float, float] = (-1, 1)
    # In place of those, by target and novelty, the percentiles from the user's own measurements.
    ranges: dict[str, tuple[float, float]] = Field(default_factory=dict)

    def refined_by(self, later: "LatencyFit") -> "LatencyFit":
        """With a later fit added. Earlier measurements give way on the units that it measured."""
        units = tuple({key.rsplit("/", 2)[0] + "/" for key in later.cases})
        summed = {
            group: tuple(map(operator.add, costs, self.log_costs.get(group, repeat(0))))
            for group, costs in later.log_costs.items()
        }
        return self.replace(
            log_costs=self.log_costs | summed,
            fingerprints=self.fingerprints | later.fingerprints,
            corrections=self.corrections | later.corrections,
            quirks=self.quirks | later.quirks,
            harnesses=self.harnesses | later.harnesses,
            cases={k: v for k, v in self.cases.items() if not k.startswith(units)} | later.cases,
            ranges=self.ranges | later.ranges,
        )


def own_fit_path(device_id: str) -> Path:
    """Where the fit to the user's measurements of a device is kept."""
    return home().joinpath("fits", f"{device_id}.json")


def load_fit(device_id: str | None = None) -> LatencyFit:
    """The shipped fit, refined by the user's own for this device if there is one."""
    if device_id is not None and (path := own_fit_path(device_id)).exists():
        return _refined(path, path.stat().st_mtime_ns)
    return _shipped()


@lru_cache(1)
def _shipped() -> LatencyFit:
    return LatencyFit.model_validate_json(SHIPPED_FIT.read_bytes())


@lru_cache(64)
def _refined(path: Path, _modified_ns: int) -> LatencyFit:
    remedy = "Calibrate the device again, or delete the file to use the shipped figures."
    try:
        own = LatencyFit.model_validate_json(read_text(path, _MAX_BYTES))
    except ValidationError as error:
        raise StorageError(f"{path} is damaged or from a newer version. {remedy}") from error
    if own.costs != _shipped().costs:
        raise StorageError(f"{path} was fitted by another version of the latency model. {remedy}")
    return _shipped().refined_by(own)
