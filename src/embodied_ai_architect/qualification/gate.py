"""The hard gate before design: no front can pass it by."""

from embodied_ai_architect.base.errors import NeedsAnswer
from embodied_ai_architect.knowledge.template import load_template
from embodied_ai_architect.qualification.fields import SPEED
from embodied_ai_architect.qualification.result import Qualification
from embodied_ai_architect.qualification.tangibility import assess_tangibility
from embodied_ai_architect.specs.system import SystemSpec


class VagueGoal(NeedsAnswer):
    """The goal cannot be designed for. `qualification` says why, and what to ask."""

    def __init__(self, qualification: Qualification) -> None:
        super().__init__("\n".join((qualification.pushback, *qualification.next_questions[:1])))
        self.qualification = qualification


def require_tangible(goal_or_spec: str | SystemSpec, accept_defaults: bool = False) -> SystemSpec:
    """The spec to design for. One that is tangible as it stands keeps every value."""
    if isinstance(goal_or_spec, SystemSpec) and assess_tangibility(goal_or_spec).is_tangible:
        return _with_edited_speed(goal_or_spec)
    from embodied_ai_architect.qualification.qualifier import GoalQualifier

    qualification = GoalQualifier().assess(goal_or_spec, accept_defaults=accept_defaults)
    if not qualification.qualified:
        raise VagueGoal(qualification)
    return qualification.spec


def _with_edited_speed(spec: SystemSpec) -> SystemSpec:
    """A speed that is marked as a template's, but is not the template's, was edited in: it is a limit."""
    speed_mps = spec.actuators.max_speed_mps
    if not (speed_mps and spec.template) or spec.is_users(SPEED):
        return spec
    if speed_mps == load_template(spec.template).implies.get(SPEED):
        return spec
    return spec.replace(provenance=spec.provenance | {SPEED: "stated"})
