"""Whether a spec says enough for its compute to be designed."""

from embodied_ai_architect.base.records import Record
from embodied_ai_architect.specs.conversion import latency_budget_ms
from embodied_ai_architect.specs.system import SystemSpec


class GoalQualification(Record):
    """The five dimensions of a goal."""

    platform_identified: bool
    perception_tasks_enumerated: bool
    control_output_identified: bool
    power_envelope_bounded: bool
    environment_characterized: bool

    @property
    def is_tangible(self) -> bool:
        """The environment is left out, because it can be inferred."""
        return (
            self.platform_identified
            and self.perception_tasks_enumerated
            and self.control_output_identified
            and self.power_envelope_bounded
        )


def assess_tangibility(spec: SystemSpec) -> GoalQualification:
    """Judge a spec as it stands, with nothing implied."""
    has_work = bool(spec.perception.tasks or spec.perception.stages)
    return GoalQualification(
        platform_identified=spec.platform_type is not None,
        perception_tasks_enumerated=has_work and has_quality_target(spec),
        control_output_identified=bool(spec.autonomy.consumers or spec.actuators.control_rate_hz),
        power_envelope_bounded=spec.power.compute_power_watts is not None,
        environment_characterized=bool(spec.sensors.environment or spec.sensors.environmental_rating),
    )


def has_quality_target(spec: SystemSpec) -> bool:
    """Whether anything says how well, or how fast, perception must work."""
    perception = spec.perception
    return (
        any((latency_budget_ms(spec), perception.min_fps, perception.camera_fps, perception.min_accuracy))
        or any(stage.rate_hz for stage in perception.stages)
        or any(
            any((t.min_object_size_m, t.range_m, t.min_recall, t.max_error_m, t.min_accuracy, t.rate_hz))
            for t in perception.tasks
        )
    )
