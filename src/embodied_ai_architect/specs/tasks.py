"""What perception must do: tasks with quality targets, or the user's own stages."""

import re
from typing import Annotated, NamedTuple, Self

from pydantic import AfterValidator, Field, model_validator

from embodied_ai_architect.base.errors import InputError
from embodied_ai_architect.base.records import Count, Fraction, Positive, Record
from embodied_ai_architect.specs.kinds import TaskKind

MAX_SIDE_PX = 16_384
Pixels = Annotated[int, Field(gt=0, le=MAX_SIDE_PX)]
# No useful network scores under one point, so such a figure is a share.
Points = Annotated[
    float, Field(gt=0, le=100), AfterValidator(lambda value: value * 100 if value < 1 else value)
]


class Size(NamedTuple):
    """An image size in pixels."""

    height: Pixels
    width: Pixels

    def __str__(self) -> str:
        return f"{self.height}x{self.width}"


def parse_size(size: str | int | tuple[int, int]) -> Size:
    """`384x640` as height and width; one number is a square."""
    sides = (
        re.split(r"\s*[x\u00d7*,]\s*", str(size).lower().strip("()[] "))
        if not isinstance(size, tuple)
        else size
    )
    if len(sides) > 2 or not all(
        re.fullmatch(r"[0-9]{1,5}", str(side)) and 0 < int(side) <= MAX_SIDE_PX for side in sides
    ):
        raise InputError(
            f"An input size is HEIGHTxWIDTH, as in 384x640, each 1 to {MAX_SIDE_PX}; not {size!r}."
        )
    return Size(int(sides[0]), int(sides[-1]))


class PerceptionTask(Record):
    """One job of the perception system and how well it must be done."""

    kind: TaskKind
    min_object_size_m: Positive | None = None
    range_m: Positive | None = None
    min_recall: Fraction | None = Field(None, description="On the user's own scenes: only a test settles it.")
    max_error_m: Positive | None = Field(None, description="Of a position or pose: only a test settles it.")
    min_accuracy: Points | None = Field(None, description="A floor on the model's published metric.")
    rate_hz: Positive | None = Field(None, description="Only if it differs from the frame rate.")
    streams: Count | None = Field(None, description="Only if it does not run on every camera.")
    model: str | None = Field(None, description="Pins the network: a catalogue id or an ONNX file.")
    allowed_models: tuple[str, ...] = Field(
        (), description="Unless it is pinned, the network is one of these."
    )
    model_accuracy: Points | None = Field(None, description="What the user measured for their own model.")
    input_size: Size | None = Field(None, description="Pins the network's input size.")


class Stage(Record):
    """One step of a pipeline: a network, a classical algorithm, or CPU work of a known duration."""

    name: str
    model: str | None = Field(None, description="A catalogue id or an ONNX file.")
    algorithm: str | None = Field(None, description="The id of a classical algorithm in the catalogue.")
    cpu_ms: Positive | None = Field(None, description="Time on one CPU core, as the user measured it.")
    input_size: Size | None = None
    pruning: Annotated[float, Field(ge=0, le=0.9)] = Field(0, description="The share of channels removed.")
    model_accuracy: Points | None = None
    rate_hz: Positive | None = Field(None, description="Runs per second and stream; else the frame rate.")
    streams: Count = 1
    after: str | None = Field(None, description="The earlier stage whose result this one waits for.")
    background: bool = Field(False, description="It loads its unit, but no frame's result waits for it.")
    task: TaskKind | None = None

    @model_validator(mode="after")
    def _does_one_thing(self) -> Self:
        if [self.model, self.algorithm, self.cpu_ms].count(None) != 2:
            raise ValueError("give exactly one of model, algorithm and cpu_ms.")
        return self
