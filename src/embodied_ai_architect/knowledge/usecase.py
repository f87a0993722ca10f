"""A typical job for a robot, and the requirements that follow from its speed, range and object size."""

import math
from typing import ClassVar, Literal, Self

from pydantic import Field, model_validator

from embodied_ai_architect.base.records import Count, NonNegative, Positive
from embodied_ai_architect.knowledge.entry import Entry
from embodied_ai_architect.specs.constraints import DesignConstraints
from embodied_ai_architect.specs.kinds import PlatformType
from embodied_ai_architect.specs.tasks import PerceptionTask

Motion = Literal["brake", "swerve", "pass", "follow"]

# From the worked examples of Falanga, Kim and Scaramuzza, RA-L 2019 (second-hand).
SWERVE_CLEARANCE_M = 0.75
PIPELINE_FRAMES = 2  # assumed: one frame period for exposure and readout, and one for processing
FOLLOW_STEP = 0.5  # assumed: a tracker keeps a target that moves half its size between frames

FORMULAS: dict[Motion, str] = {
    "brake": f"(sightings + {PIPELINE_FRAMES}) / (range / speed - speed / (2 acceleration))",
    "swerve": f"(sightings + {PIPELINE_FRAMES}) / "
    f"(range / speed - 2 sqrt({SWERVE_CLEARANCE_M} m / acceleration))",
    "pass": "sightings * speed / view",
    "follow": f"speed / ({FOLLOW_STEP} * object size)",
}


def time_before_braking_s(range_m: float, speed_mps: float, acceleration_mps2: float) -> float:
    """The tau that solves s = v tau + v^2 / (2 a)."""
    return range_m / speed_mps - speed_mps / (2 * acceleration_mps2)


def time_before_swerving_s(range_m: float, speed_mps: float, acceleration_mps2: float) -> float:
    """The tau that solves v = s / (tau + 2 sqrt(r / a)): Falanga, Kim and Scaramuzza (second-hand)."""
    return range_m / speed_mps - 2 * math.sqrt(SWERVE_CLEARANCE_M / acceleration_mps2)


class UseCase(Entry):
    """The first task's range and object size set the frame rate, by the formula of `motion`."""

    folder: ClassVar[str] = "usecases"
    noun: ClassVar[str] = "use case"

    platform: PlatformType
    keywords: tuple[str, ...] = ()
    tasks: tuple[PerceptionTask, ...] = Field(min_length=1)
    sensors: tuple[str, ...] = Field((), description="Catalogue ids.")
    cameras: Count = 1
    hfov_deg: float | None = Field(None, gt=0, lt=180, description="Pins the lens.")

    motion: Motion | None = Field(
        None, description="Stop before the object, swerve round it, see it in passing, or follow it."
    )
    speed_mps: Positive | None = Field(None, description="Of the robot relative to the object.")
    acceleration_mps2: Positive | None = Field(None, description="Available for braking or swerving.")
    view_m: Positive | None = Field(None, description="How far a passing object moves while in view.")
    sightings: Count = Field(3, description="Frames in which an object must be seen.")

    min_fps: Positive | None = Field(None, description="In place of the formula's.")
    max_latency_ms: Positive | None = Field(None, description="In place of one frame period.")
    max_power_watts: Positive | None = None
    max_cost_usd: Positive | None = None
    max_mass_g: Positive | None = None
    passive_cooling: bool = False
    ambient_c: float | None = Field(None, ge=-80, le=150)

    vehicle_mass_kg: Positive | None = None
    payload_kg: NonNegative | None = None
    battery_wh: Positive | None = None
    endurance_min: Positive | None = None

    @property
    def constraints(self) -> DesignConstraints:
        """What a design for this use case is judged by."""
        shared = DesignConstraints.model_fields.keys() & self.model_fields_set
        values = {field: getattr(self, field) for field in shared}
        if fps := self.min_fps or self._needed_fps():
            values |= {"min_fps": fps, "max_latency_ms": self.max_latency_ms or round(1000 / fps, 1)}
        if self.motion in ("pass", "follow"):
            values.pop("speed_mps")  # nothing has to stop, so no safe speed is to be compared with it
        return DesignConstraints.model_construct(**values)

    def _needed_fps(self) -> float | None:
        match self.motion:
            case None:
                return None
            case "pass":
                fps = self.sightings * self._given("speed_mps") / self._given("view_m")
            case "follow":
                fps = self._given("speed_mps") / (FOLLOW_STEP * self._given("min_object_size_m"))
            case "brake" | "swerve":
                time_before = time_before_braking_s if self.motion == "brake" else time_before_swerving_s
                spare_s = time_before(*map(self._given, ("range_m", "speed_mps", "acceleration_mps2")))
                if spare_s <= 0:
                    raise ValueError(f"at this speed_mps there is no room to {self.motion} within range_m.")
                fps = (self.sightings + PIPELINE_FRAMES) / spare_s
        return float(max(1, math.ceil(round(fps, 6))))

    def _given(self, field: str) -> float:
        value: float | None = getattr(self if hasattr(self, field) else self.tasks[0], field)
        if value is None:
            where = "" if hasattr(self, field) else " in the first task"
            raise ValueError(f"motion: {self.motion} needs {field}{where}.")
        return value

    @model_validator(mode="after")
    def _can_be_done(self) -> Self:
        self._needed_fps()
        return self
