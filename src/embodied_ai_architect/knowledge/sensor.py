"""A camera, range finder or inertial unit, and what it costs to carry."""

from typing import ClassVar, Literal

from pydantic import Field

from embodied_ai_architect.base.records import Positive
from embodied_ai_architect.knowledge.entry import Entry
from embodied_ai_architect.specs.tasks import Size

SensorKind = Literal["camera", "depth", "thermal", "tof", "lidar_2d", "lidar_3d", "imu"]


class Sensor(Entry):
    """A figure that is None is unknown, not zero."""

    folder: ClassVar[str] = "sensors"
    noun: ClassVar[str] = "sensor"

    kind: SensorKind
    resolution: Size | None = Field(None, description="Height and width of an image at `rate_hz`.")
    hfov_deg: float | None = Field(None, gt=0, le=360)
    vfov_deg: float | None = Field(None, gt=0, le=180)
    rate_hz: Positive | None = None
    range_m: Positive | None = None
    power_w: Positive | None = None
    mass_g: Positive | None = None
    price_usd: Positive | None = None
