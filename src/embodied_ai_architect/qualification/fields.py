"""How each field of a spec is named and written for people, and the values that make sense for it."""

from typing import NamedTuple

from embodied_ai_architect.specs.quantities import Unit
from embodied_ai_architect.specs.tasks import Size

PLATFORM = "platform_type"
TEMPLATE = "template"
TASKS = "perception.tasks"
CONSUMERS = "autonomy.consumers"
POWER = "power.compute_power_watts"
LATENCY = "perception.max_latency_ms"
FPS = "perception.min_fps"
CONTROL_RATE = "actuators.control_rate_hz"
RESULT_RATE = "autonomy.result_rate_hz"
SPEED = "actuators.max_speed_mps"
MASS = "compute.max_mass_g"
BATTERY = "power.battery_wh"
MISSION = "power.mission_duration_min"
ENVIRONMENT = "sensors.environment"
MODALITIES = "sensors.modalities"
REGULATIONS = "safety.regulations"


class Number(NamedTuple):
    """A numeric field. Outside `low` to `high`, all assumed, a number is more likely a slip than a wish."""

    label: str
    symbol: str
    unit: Unit  # of the quantities that can fill it
    low: float
    high: float
    scale: float = 1  # from that unit to the field's


# A name without a dot is a field of a task.
NUMBERS = {
    POWER: Number("compute power", "W", "W", 1e-6, 5000),
    BATTERY: Number("battery", "Wh", "Wh", 1e-3, 1e7),
    MISSION: Number("mission", "min", "ms", 0.1, 1e8, 1 / 60_000),
    LATENCY: Number("latency", "ms", "ms", 1e-3, 3.6e6),
    FPS: Number("frame rate", "fps", "fps", 1e-5, 1e5),
    "perception.camera_fps": Number("camera rate", "fps", "fps", 1e-3, 1e5),
    "perception.cameras": Number("cameras", "", "", 1, 1024),
    "perception.hfov_deg": Number("field of view", "degrees", "deg", 0.1, 179),
    "perception.min_accuracy": Number("published accuracy", "%", "%", 1, 100),
    "perception.min_pixels_on_target": Number("pixels on target", "px", "px", 1, 200),
    CONTROL_RATE: Number("control rate", "Hz", "Hz", 1e-4, 1e5),
    RESULT_RATE: Number("results taken at", "Hz", "Hz", 1e-4, 1e5),
    SPEED: Number("speed", "m/s", "m/s", 1e-3, 1000),
    "actuators.acceleration_mps2": Number("acceleration", "m/s2", "m/s2", 0.01, 300),
    "actuators.vehicle_mass_kg": Number("vehicle mass", "kg", "kg", 1e-3, 1e8),
    "actuators.payload_kg": Number("payload", "kg", "kg", 0, 1e8),
    MASS: Number("compute mass", "g", "kg", 0.01, 1e5, 1000),
    "compute.max_cost_usd": Number("compute cost", "USD", "USD", 0.01, 1e6),
    "compute.nre_usd": Number("one-off cost", "USD", "USD", 0, 1e10),
    "compute.max_memory_mb": Number("memory", "MB", "MB", 0.01, 2**21),
    "compute.max_area_mm2": Number("die area", "mm2", "mm2", 0.01, 900),
    "compute.process_node_nm": Number("process node", "nm", "nm", 2, 180),
    "compute.volume": Number("volume", "units", "", 1, 1e10),
    "sensors.ambient_c": Number("ambient", "C", "C", -80, 150),
    "min_object_size_m": Number("smallest object", "m", "m", 1e-7, 500),
    "range_m": Number("range", "m", "m", 1e-3, 1e6),
    "max_error_m": Number("error", "m", "m", 1e-7, 1000),
    "min_recall": Number("recall", "", "%", 0.01, 1, 0.01),
    "rate_hz": Number("rate", "Hz", "Hz", 1e-5, 1e5),
}
_LABELS = {
    PLATFORM: "platform",
    TEMPLATE: "kind",
    MODALITIES: "senses with",
    "sensors.devices": "sensors",
    "safety.level": "safety level",
}


def task_path(kind: str, field: str) -> str:
    """Where a draft keeps a task's field. Without a kind, it belongs to whichever task comes first."""
    return f"{TASKS}.{kind}.{field}"


def number_at(path: str) -> Number | None:
    """The numeric field at a path, if it is one."""
    return NUMBERS.get(path.rpartition(".")[2] if path.startswith(f"{TASKS}.") else path)


def label_of(path: str) -> str:
    """What people call the field."""
    number = number_at(path)
    label = number.label if number else _LABELS.get(path, path.rpartition(".")[2])
    task = path.split(".")[2] if path.startswith(f"{TASKS}.") else ""
    return spoken(f"{task}: {label}" if task else label)


def written(path: str, value: object) -> str:
    """A field's value with its unit."""
    number = number_at(path)
    if number and isinstance(value, int | float):
        if number.unit == "%":
            return f"{value / number.scale:g}%"
        return f"{value:,.{4 if value < 1000 else 12}g} {number.symbol}".strip()
    if isinstance(value, Size):
        return f"{value.width} wide, {value.height} high"
    if isinstance(value, tuple | list):
        return ", ".join(written(path, each) for each in value)
    if isinstance(value, bool):
        return "yes" if value else "no"
    return str(value) if path.endswith(".model") else spoken(str(value))


def spoken(name: str) -> str:
    """An id as words."""
    return name.replace("_", " ")
