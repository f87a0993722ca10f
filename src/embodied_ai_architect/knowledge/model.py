"""A network in the catalogue: what it does, and how well. Its layers are in a table file beside it."""

from math import prod
from typing import ClassVar, Literal

from pydantic import Field

from embodied_ai_architect.knowledge.entry import Entry
from embodied_ai_architect.specs.tasks import Points, Size

ModelTask = Literal["classification", "detection", "segmentation", "instance_segmentation", "pose", "depth"]


class Model(Entry):
    """A trained network."""

    folder: ClassVar[str] = "models"
    noun: ClassVar[str] = "model"

    family: str = ""
    task: ModelTask | None = None
    input_size: Size | None = Field(None, description="That of its table; None if it takes no image.")
    macs: int = Field(ge=0)
    params: int = Field(ge=0)
    dataset: str | None = None
    metric: str | None = Field(None, description="Figures compare only if dataset and metric are the same.")
    accuracy: Points | None = Field(None, description="In floating point, at `input_size`.")

    def macs_at(self, size: Size | None) -> float:
        """Roughly: in proportion to the pixels. The layer table gives the exact count."""
        return self.macs * (prod(size) / prod(self.input_size) if size and self.input_size else 1)
