"""From a system spec to what a design run takes."""

from collections.abc import Iterator
from pathlib import Path
from typing import NamedTuple, TypeVar

from embodied_ai_architect.specs.constraints import DesignConstraints
from embodied_ai_architect.specs.kinds import PlatformType
from embodied_ai_architect.specs.system import FASTEST_RESULTS_HZ, SystemSpec
from embodied_ai_architect.specs.tasks import PerceptionTask, Stage

Job = TypeVar("Job", PerceptionTask, Stage)

# Any other field of a spec has the same name among the constraints, or describes without limiting.
CONSTRAINT_NAMES = {
    "power.compute_power_watts": "max_power_watts",
    "power.mission_duration_min": "endurance_min",
    "actuators.max_speed_mps": "speed_mps",
    "sensors.devices": "sensors",
    "safety.level": "safety_level",
}


class DesignInputs(NamedTuple):
    """The arguments of a design run."""

    goal: str
    constraints: DesignConstraints
    use_case: str
    platform: PlatformType | None


def convert_spec_to_design_inputs(spec: SystemSpec) -> DesignInputs:
    """Every limit of the spec as a constraint, or as an item to verify."""
    spec = anchor_models(spec, Path.cwd())
    named = {
        CONSTRAINT_NAMES.get(path, path.partition(".")[2]): value for path, value in spec.values().items()
    }
    constraints = DesignConstraints.model_validate(
        {name: value for name, value in named.items() if name in DesignConstraints.model_fields}
        | {
            "platform": spec.platform_type,
            "max_latency_ms": latency_budget_ms(spec),
            "min_fps": _frame_rate_hz(spec),
            "speed_is_limit": "speed_mps" in named and spec.is_users("actuators.max_speed_mps"),
            "to_verify": tuple(dict.fromkeys(_to_verify(spec))),
        }
    )
    first_task = spec.perception.tasks[0].kind if spec.perception.tasks else "perception"
    use_case = f"{spec.platform_type or 'other'}_{first_task}"
    goal = spec.goal or spec.name or use_case.replace("_", " ")
    return DesignInputs(goal, constraints, use_case, spec.platform_type)


def latency_budget_ms(spec: SystemSpec) -> float | None:
    """The stated latency, or else the period at which the consumer takes results."""
    rate_hz = _result_rate_hz(spec)
    return spec.perception.max_latency_ms or (1000 / rate_hz if rate_hz else None)


def anchor_models(spec: SystemSpec, folder: Path) -> SystemSpec:
    """The spec with its ONNX paths made absolute, reading relative ones from `folder`."""

    def anchored(job: Job) -> Job:
        if not (job.model and job.model.lower().endswith(".onnx")):
            return job
        return job.replace(model=str((folder / Path(job.model).expanduser()).absolute()))

    tasks = tuple(anchored(task) for task in spec.perception.tasks)
    stages = tuple(anchored(stage) for stage in spec.perception.stages)
    return spec.replace(perception=spec.perception.replace(tasks=tasks, stages=stages))


def _result_rate_hz(spec: SystemSpec) -> float | None:
    control_hz = spec.actuators.control_rate_hz
    return spec.autonomy.result_rate_hz or (control_hz if (control_hz or 0) <= FASTEST_RESULTS_HZ else None)


def _frame_rate_hz(spec: SystemSpec) -> float | None:
    """A consumer that takes N results a second needs N frames, unless the spec sets the rate itself."""
    perception = spec.perception
    jobs = perception.stages or perception.tasks
    is_set = perception.min_fps or perception.camera_fps or all(job.rate_hz for job in jobs)
    return perception.min_fps if is_set else _result_rate_hz(spec)


def _to_verify(spec: SystemSpec) -> Iterator[str]:
    for task in spec.perception.tasks:
        name = task.kind.replace("_", " ")
        if task.min_recall:
            yield f"{name}: {100 * task.min_recall:g}% recall on your own scenes"
        if task.max_error_m:
            yield f"{name}: an error within {task.max_error_m:g} m"
    minutes, camera_hz = spec.power.mission_duration_min, spec.perception.camera_fps
    if minutes and spec.is_users("power.mission_duration_min"):
        yield f"{minutes:g} minutes on a charge, with the rest of the robot's draw"
    if camera_hz and camera_hz < (result_hz := _result_rate_hz(spec) or 0):
        yield f"a consumer at {result_hz:g} Hz makes do with the camera's {camera_hz:g} fps"
    if spec.sensors.environmental_rating:
        yield f"an enclosure rated {spec.sensors.environmental_rating}"
    for rule in filter(None, (spec.safety.level, *spec.safety.regulations)):
        yield f"compliance with {rule}"
    yield from spec.to_verify
