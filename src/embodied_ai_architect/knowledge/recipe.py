"""The pipeline that does one kind of perception task."""

from typing import ClassVar

from pydantic import Field

from embodied_ai_architect.base.records import Positive
from embodied_ai_architect.knowledge.entry import Entry
from embodied_ai_architect.specs.tasks import Points, Stage


class Recipe(Entry):
    """Its id is the task kind. Tasks whose recipes name the same stage share that stage."""

    folder: ClassVar[str] = "tasks"
    noun: ClassVar[str] = "task"

    stages: tuple[Stage, ...] = Field(
        description="A stage's model is the reference that a design starts from."
    )
    with_sensor: dict[str, tuple[Stage, ...]] = Field(
        default_factory=dict, description="The stages to use instead when the robot has this kind of sensor."
    )
    per_camera: bool = Field(True, description="False if it works on a stereo pair.")
    min_pixels_on_target: Positive = 16
    narrowest_lens_deg: Positive = 40
    may_zoom: bool = Field(True, description="Whether a narrower lens may reach an object that is too far.")
    least_useful_accuracy: Points | None = Field(
        None, description="Without a stated floor, no design goes below this on the reference model's metric."
    )
