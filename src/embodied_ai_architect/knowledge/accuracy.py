"""What accuracy is lost to a number format, a smaller input and pruning, as fitted to published pairs."""

from dataclasses import dataclass
from functools import cache
from typing import Literal, NamedTuple

from pydantic_core import from_json

from embodied_ai_architect.knowledge.store import PACKAGE_DATA

LOSSES_FILE = PACKAGE_DATA / "accuracy" / "losses.json"
ANY = "any"

Cause = Literal["int8", "fp16", "size", "pruning"]


class Loss(NamedTuple):
    """A fall in the log-odds of a score, with its 90% range and the number of pairs behind it."""

    value: float
    low: float
    high: float
    pairs: int


@dataclass(frozen=True, eq=False)
class Losses:
    """The fit. A size or pruning loss is for one unit of `estimation.accuracy.shrinkage` or `thinning`."""

    fitted: dict[str, Loss]  # by `cause/task/runtime`, where task and runtime may be ANY
    measured_int8: dict[str, float]  # by `model/runtime`, on the model's own dataset


@cache
def load_losses() -> Losses:
    """The losses that the package ships."""
    stored = from_json(LOSSES_FILE.read_bytes())
    return Losses({key: Loss(*loss) for key, loss in stored["fitted"].items()}, stored["measured_int8"])
