"""Everything a design is judged by, in the flat form that the analyses and the optimizer read."""

from pydantic import Field

from embodied_ai_architect.base.records import Count, NonNegative, Positive, Record
from embodied_ai_architect.specs.kinds import DesignTarget, Objective, PlatformType, Precision, UnitKind
from embodied_ai_architect.specs.tasks import PerceptionTask, Points, Size, Stage


class DesignConstraints(Record):
    """Limits, the work they apply to, and the choices that the user pinned. None means no limit or pin."""

    # Limits
    max_power_watts: Positive | None = None
    max_latency_ms: Positive | None = Field(None, description="From a frame in memory to its result.")
    min_fps: Positive | None = Field(None, description="Per stream.")
    max_cost_usd: Positive | None = None
    max_memory_mb: Positive | None = None
    max_mass_g: Positive | None = Field(None, description="Of the compute: module, carrier and heat sink.")
    max_area_mm2: Positive | None = Field(None, description="Of a custom die.")
    min_accuracy: Points | None = Field(None, description="A floor on the first network's published metric.")
    min_pixels_on_target: Positive | None = None
    passive_cooling: bool = False
    ambient_c: float | None = Field(None, ge=-80, le=150)
    to_verify: tuple[str, ...] = Field((), description="Targets that only a test can settle.")

    # The work
    tasks: tuple[PerceptionTask, ...] = ()
    stages: tuple[Stage, ...] = Field((), description="The user's own pipeline, in place of the tasks' own.")
    cameras: Count = 1
    camera_resolution: Size | None = None
    camera_fps: Positive | None = None
    hfov_deg: float | None = Field(None, gt=0, lt=180, description="Pins the lens.")
    sensors: tuple[str, ...] = Field((), description="Catalogue ids.")
    consumers: tuple[str, ...] = ()

    # The robot
    platform: PlatformType | None = None
    speed_mps: Positive | None = None
    speed_is_limit: bool = Field(False, description="The user stated the speed; otherwise it gives a note.")
    acceleration_mps2: Positive | None = Field(None, description="Available for braking or swerving.")
    vehicle_mass_kg: Positive | None = None
    payload_kg: NonNegative | None = None
    battery_wh: Positive | None = None
    endurance_min: Positive | None = None
    safety_level: str | None = None

    # Pins and preferences
    hardware: str | None = None
    allowed_hardware: tuple[str, ...] = Field((), description="Only these devices, or accelerators on them.")
    excluded_hardware: tuple[str, ...] = ()
    host: str | None = None
    mode: str | None = None
    unit: UnitKind | None = None
    runtime: str | None = None
    precision: Precision | None = None
    process_node_nm: Count | None = None
    target: DesignTarget = "any"
    objective: Objective = "cost"
    volume: Count | None = Field(None, description="Units to be built.")
    nre_usd: NonNegative | None = Field(None, description="One-off cost of a custom chip, if known.")
