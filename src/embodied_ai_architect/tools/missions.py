"""From a mission to its stages, the dimensions that matter, and the calls that settle them."""

from collections.abc import Iterator
from typing import Annotated

from pydantic import Field, JsonValue

from embodied_ai_architect.analysis.profile import profile_workload
from embodied_ai_architect.analysis.query import constraints_for
from embodied_ai_architect.analysis.question import Question, read_question
from embodied_ai_architect.base.records import Record
from embodied_ai_architect.qualification.qualifier import GoalQualifier
from embodied_ai_architect.specs.constraints import DesignConstraints
from embodied_ai_architect.specs.conversion import convert_spec_to_design_inputs
from embodied_ai_architect.specs.tasks import Stage
from embodied_ai_architect.tools.analyses import (
    analyze_accuracy,
    analyze_cost,
    analyze_energy,
    analyze_latency,
    analyze_memory,
)
from embodied_ai_architect.tools.definition import Tool
from embodied_ai_architect.tools.feasibility import check_feasibility
from embodied_ai_architect.tools.goals import qualify_goal
from embodied_ai_architect.tools.runs import design_soc

# For each limit: the tool that judges it, and the argument that takes it.
_ANALYSES = {
    "max_latency_ms": (analyze_latency, "target_ms"),
    "max_power_watts": (analyze_energy, "power_budget"),
    "max_memory_mb": (analyze_memory, "memory_limit"),
    "min_accuracy": (analyze_accuracy, "threshold"),
    "max_cost_usd": (analyze_cost, "budget"),
}


class Call(Record):
    """A tool with its arguments."""

    tool: str
    arguments: dict[str, JsonValue]


class Decomposition(Record):
    """What a mission asks of the compute. It holds no verdict."""

    summary: str
    stages: tuple[str, ...] = ()
    limits: dict[str, float] = Field({})
    calls: tuple[Call, ...] = Field(description="They are independent. The first gives the overall answer.")
    notes: tuple[str, ...] = ()


@Tool
def decompose_mission(
    mission: Annotated[str, Field(description="A goal or a question, in the user's own words.")],
) -> Decomposition:
    """Break a mission into pipeline stages, the limits that matter, and the tool calls that judge them."""
    asked, judged = read_question(mission), GoalQualifier().assess(mission)
    on_a_device = asked.hardware and (asked.model or asked.use_case)
    if judged.qualified and not on_a_device:
        constraints, notes = convert_spec_to_design_inputs(judged.spec).constraints, judged.warnings
        calls = [_call(design_soc, goal=mission)]
    elif on_a_device or asked.use_case:
        constraints = constraints_for(
            {"model": asked.model, "use_case": asked.use_case, "input_size": asked.input_size},
            asked.constraints,
        )
        notes = asked.notes
        first = (
            _call(check_feasibility, question=mission) if on_a_device else _call(qualify_goal, goal=mission)
        )
        calls = [first, *_analyses(asked, constraints)]
    else:
        return Decomposition(summary=judged.pushback, calls=(_call(qualify_goal, goal=mission),))
    profile = profile_workload(constraints)
    return Decomposition(
        summary=profile.summary,
        stages=tuple(map(_stage, profile.stages)),
        limits={name: value for name, value in constraints if value and name.startswith(("max_", "min_"))},
        calls=tuple(calls),
        notes=notes,
    )


def _analyses(asked: Question, constraints: DesignConstraints) -> Iterator[Call]:
    """One for each limit, where its few arguments can say all that the question pins."""
    pins = (constraints.mode, constraints.unit, constraints.runtime, constraints.host)
    if not asked.hardware or not isinstance(asked.model, str) or constraints.cameras > 1 or any(pins):
        return
    known: dict[str, JsonValue] = {
        "model": asked.model,
        "hardware": asked.hardware,
        "input_size": str(asked.input_size) if asked.input_size else None,
        "precision": constraints.precision,
        "fps": constraints.min_fps,
    }
    for name, (tool, argument) in _ANALYSES.items():
        limit = getattr(constraints, name)
        # What is installed always limits the memory.
        if limit or tool is analyze_memory:
            taken = {key: value for key, value in known.items() if key in tool.arguments.model_fields}
            yield _call(tool, **taken, **{argument: limit})


def _call(tool: Tool, **arguments: JsonValue) -> Call:
    return Call(
        tool=tool.name, arguments={key: value for key, value in arguments.items() if value is not None}
    )


def _stage(stage: Stage) -> str:
    rate = f" at {stage.rate_hz:g} Hz" if stage.rate_hz else ""
    after = f", after {stage.after}" if stage.after else ""
    return f"{stage.name}: {stage.model or stage.algorithm or 'own code'}{rate}{after}"
