"""The system spec: what the robot is, what it must perceive, and the limits on its compute."""

from collections.abc import Mapping
from typing import Literal

from pydantic import Field, model_validator

from embodied_ai_architect.base.records import Count, NonNegative, Positive, Record
from embodied_ai_architect.specs.kinds import (
    DesignTarget,
    Objective,
    PlatformType,
    Precision,
    Provenance,
    UnitKind,
)
from embodied_ai_architect.specs.tasks import PerceptionTask, Points, Size, Stage

FASTEST_RESULTS_HZ = 120.0  # assumed: a faster loop runs on inertial and joint sensors, not on each frame


class PerceptionSpec(Record):
    """What must be perceived, how well and how fast."""

    tasks: tuple[PerceptionTask, ...] = ()
    stages: tuple[Stage, ...] = Field((), description="Your own pipeline, in place of the tasks' own.")
    detection_classes: tuple[str, ...] = ()
    max_latency_ms: Positive | None = Field(None, description="From a frame in memory to its result.")
    min_fps: Positive | None = Field(None, description="Per stream.")
    min_accuracy: Points | None = Field(None, description="A floor on the first network's published metric.")
    min_pixels_on_target: Positive | None = None
    cameras: Count | None = None
    camera_resolution: Size | None = Field(None, description="Height and width.")
    camera_fps: Positive | None = None
    hfov_deg: float | None = Field(None, gt=0, lt=180)


class ComputeSpec(Record):
    """Limits on the computer, and the choices already made."""

    max_cost_usd: Positive | None = None
    max_memory_mb: Positive | None = None
    max_mass_g: Positive | None = None
    max_area_mm2: Positive | None = None
    hardware: str | None = None
    allowed_hardware: tuple[str, ...] = Field((), description="Only these devices, or accelerators on them.")
    excluded_hardware: tuple[str, ...] = ()
    host: str | None = None
    mode: str | None = None
    unit: UnitKind | None = None
    runtime: str | None = None
    precision: Precision | None = None
    process_node_nm: Count | None = None
    target: DesignTarget | None = None
    objective: Objective | None = None
    volume: Count | None = Field(None, description="Units to be built.")
    nre_usd: NonNegative | None = None


class PowerSpec(Record):
    """The energy on board and the compute's share of it."""

    compute_power_watts: Positive | None = None
    battery_wh: Positive | None = None
    mission_duration_min: Positive | None = None
    passive_cooling: bool | None = None


class SensorSpec(Record):
    """Where the robot works and what it senses with."""

    environment: tuple[str, ...] = ()
    modalities: tuple[str, ...] = ()
    devices: tuple[str, ...] = Field((), description="Catalogue ids.")
    environmental_rating: str | None = Field(None, description="Such as IP67.")
    ambient_c: float | None = Field(None, ge=-80, le=150)


class ActuatorSpec(Record):
    """How the robot moves."""

    control_rate_hz: Positive | None = None
    max_speed_mps: Positive | None = None
    acceleration_mps2: Positive | None = Field(None, description="Available for braking or swerving.")
    vehicle_mass_kg: Positive | None = None
    payload_kg: NonNegative | None = None


class CommsSpec(Record):
    """The links that results travel on."""

    links: tuple[str, ...] = ()


class AutonomySpec(Record):
    """What acts on perception's results."""

    consumers: tuple[str, ...] = ()
    result_rate_hz: Positive | None = Field(None, description="How often they take a result.")


class SafetySpec(Record):
    """Integrity levels and rules. Only an assessment settles them."""

    level: str | None = Field(None, description="Such as SIL 2 or PL d.")
    regulations: tuple[str, ...] = ()


class Subsystems(Record):
    """The eight parts of a spec. None, or an empty list, means not known."""

    perception: PerceptionSpec = Field(default_factory=PerceptionSpec)
    compute: ComputeSpec = Field(default_factory=ComputeSpec)
    power: PowerSpec = Field(default_factory=PowerSpec)
    sensors: SensorSpec = Field(default_factory=SensorSpec)
    actuators: ActuatorSpec = Field(default_factory=ActuatorSpec)
    comms: CommsSpec = Field(default_factory=CommsSpec)
    autonomy: AutonomySpec = Field(default_factory=AutonomySpec)
    safety: SafetySpec = Field(default_factory=SafetySpec)

    @model_validator(mode="before")
    @classmethod
    def _skip_empty_keys(cls, data: object) -> object:
        # YAML reads a heading with nothing beneath it as null.
        return (
            {key: value for key, value in data.items() if value is not None} if type(data) is dict else data
        )

    def values(self) -> dict[str, object]:
        """Every known value of the subsystems by its dotted path, such as `power.battery_wh`."""
        return {
            f"{section}.{field}": value
            for section in Subsystems.model_fields
            for field, value in getattr(self, section)
            if value is not None and value != ()
        }


class SystemSpec(Subsystems):
    """Everything known about the system, and where each value came from."""

    format: Literal[1] = 1
    name: str = ""
    goal: str = ""
    platform_type: PlatformType | None = None
    template: str | None = Field(None, description="The kind of platform: the id of a template.")
    to_verify: tuple[str, ...] = Field((), description="Stated limits that no estimate covers.")
    provenance: dict[str, Provenance] = Field(
        default_factory=dict, description="By dotted path. A value that is not listed counts as stated."
    )

    @classmethod
    def nest(cls, values: Mapping[str, object]) -> dict[str, object]:
        """Values by dotted path as the nested data that a spec is validated from."""
        sections: dict[str, dict[str, object]] = {}
        for path, value in values.items():
            section, _, field = path.rpartition(".")
            sections.setdefault(section, {})[field] = value
        return sections.pop("", {}) | sections

    def is_users(self, path: str) -> bool:
        """Whether the user gave this value, as opposed to a template."""
        return self.provenance.get(path, "stated") in ("stated", "answered")
