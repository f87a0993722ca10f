"""From whatever a caller hands the runner to a tangible spec. Every run and fork comes through here."""

from collections.abc import Mapping

from embodied_ai_architect.base.validation import parse_record
from embodied_ai_architect.design.explorer import design_target
from embodied_ai_architect.design.spaces import boards_for, guarded_workload, ladders_of
from embodied_ai_architect.qualification.fields import SPEED
from embodied_ai_architect.qualification.gate import require_tangible
from embodied_ai_architect.qualification.qualifier import GoalQualifier
from embodied_ai_architect.specs.constraints import DesignConstraints
from embodied_ai_architect.specs.conversion import CONSTRAINT_NAMES, convert_spec_to_design_inputs
from embodied_ai_architect.specs.system import Subsystems, SystemSpec


def admit(
    goal: str | SystemSpec,
    constraints: DesignConstraints | None,
    changes: Mapping[str, object],
    accept_defaults: bool = False,
) -> SystemSpec:
    """The goal with the constraints laid over it, and then the changes; `VagueGoal` if that is not tangible.

    Constraints that name the work are a whole problem, and the goal's text is then only its title.
    """
    if constraints is not None:
        changes = {**_given(constraints), **changes}
        if isinstance(goal, str) and (constraints.tasks or constraints.stages):
            goal = SystemSpec(goal=goal)
    if changes:
        read = GoalQualifier().assess(goal).spec if isinstance(goal, str) else goal
        goal = _overlay(read, changes)
    spec = require_tangible(goal, accept_defaults)
    _check_names(convert_spec_to_design_inputs(spec).constraints)
    return spec


def _given(constraints: DesignConstraints) -> dict[str, object]:
    fields = DesignConstraints.model_fields
    given = {name: value for name, value in constraints if value != fields[name].default}
    return given | ({"speed_is_limit": constraints.speed_is_limit} if constraints.speed_mps else {})


def _overlay(spec: SystemSpec, changes: Mapping[str, object]) -> SystemSpec:
    """The spec with these constraints as stated values."""
    checked = parse_record(DesignConstraints, dict(changes), "The constraints")
    paths = {"platform": "platform_type", "to_verify": "to_verify"} | {
        CONSTRAINT_NAMES.get(f"{section}.{field}", field): f"{section}.{field}"
        for section in Subsystems.model_fields
        for field, _ in getattr(spec, section)
    }
    provenance = dict(spec.provenance)
    for name in checked.model_fields_set - {"speed_is_limit"}:
        section, _, field = paths[name].rpartition(".")
        change = {field: getattr(checked, name)}
        spec = spec.replace(**{section: getattr(spec, section).replace(**change)} if section else change)
        provenance[paths[name]] = "stated"
    if "speed_is_limit" in checked.model_fields_set:
        provenance[SPEED] = "stated" if checked.speed_is_limit else "implied"
    return spec.replace(provenance=provenance)


def _check_names(constraints: DesignConstraints) -> None:
    """Refuse an unknown model or device, or pins that conflict, before a run is stored."""
    ladders_of(guarded_workload(constraints))
    if design_target(constraints) == "catalog":
        boards_for(constraints)
