"""The questions that are still open, in dependency order. None is asked whose answer is stated or implied."""

from collections.abc import Iterator
from typing import get_args

from embodied_ai_architect.knowledge.template import (
    Answer,
    Template,
    TemplateQuestion,
    kinds_of,
    load_template,
    template_for,
)
from embodied_ai_architect.qualification import fields
from embodied_ai_architect.qualification.draft import Doubt, Draft, Stray
from embodied_ai_architect.qualification.fields import PLATFORM, POWER, TASKS, label_of, spoken, written
from embodied_ai_architect.qualification.implications import template_of
from embodied_ai_architect.qualification.result import Option, Question
from embodied_ai_architect.qualification.tangibility import has_quality_target
from embodied_ai_architect.specs.kinds import PlatformType
from embodied_ai_architect.specs.system import SystemSpec

QUALITY = "quality"
CONFIRMATION = "accept_assumptions"
ROLE_OF = "role of "  # starts the id of a question about an unclear number
NO_ROLE = "something_else"
# The field that each topic's answer fills. Any other question's id is a field's path, or `<platform>_type`.
TOPICS = {
    "platform": PLATFORM,
    "perception_tasks": TASKS,
    "control_output": fields.CONSUMERS,
    "power": POWER,
    "environment": fields.ENVIRONMENT,
    "regulation": fields.REGULATIONS,
}
_REQUIRED = ("perception_tasks", QUALITY, "control_output", "power")
_MULTIPLE = ("perception_tasks", "control_output", "environment", "regulation")


def open_questions(draft: Draft, spec: SystemSpec) -> list[Question]:
    """The platform first, as it decides all else; then the template's questions, with any doubts."""
    template = template_of(draft)
    doubts = {path: _of_doubt(doubt) for path, doubt in draft.doubts.items()}
    questions = [] if PLATFORM in draft.values else [doubts.pop(PLATFORM, platform_question())]
    for asked in template.questions:
        path = TOPICS.get(asked.id, asked.id)
        if path in doubts:
            questions.append(doubts.pop(path))
        elif _is_open(asked, draft, spec, template):
            questions.append(question_for(asked, draft, template))
    return [*questions, *doubts.values(), *(_of_stray(stray) for stray in draft.strays)]


def platform_question() -> Question:
    """It has no default."""
    options = (Option(value=p, label=load_template(template_for(p)).name) for p in get_args(PlatformType))
    return Question(id="platform", text="What does the compute go into?", options=tuple(options))


def question_for(asked: TemplateQuestion, draft: Draft, template: Template) -> Question:
    """A template's question as it applies to this goal."""
    options = [Option(value=o, label=spoken(o)) for o in asked.options if o not in draft.ruled_out]
    if asked.id.endswith("_type"):
        options = [Option(value=k.id, label=k.name) for k in kinds_of(asked.id.removesuffix("_type"))]
    default = default_for(asked.id, draft, template)
    return Question(
        id=asked.id,
        text=asked.text,
        options=tuple(options),
        multi_select=asked.id in _MULTIPLE,
        required=asked.id in _REQUIRED or (asked.id.endswith("_type") and POWER not in draft.values),
        default=None if default is None else written(TOPICS.get(asked.id, asked.id), default),
    )


def default_for(question_id: str, draft: Draft, template: Template) -> Answer | None:
    """What `don't know` means. No default stands in for a platform, or for a number that the user gave."""
    if PLATFORM not in draft.values or TOPICS.get(question_id, question_id) in draft.doubts:
        return None
    default = template.defaults.get(question_id)
    if question_id == "power":
        if not template.implies.get(POWER) and (usual := template.defaults.get(f"{template.id}_type")):
            template = load_template(str(usual))
        usual_w = template.implies.get(POWER, default)
        share_w = (draft.total_power_w or 0) * (template.compute_share or 0)
        return min(float(f"{share_w:.3g}"), usual_w) if share_w and isinstance(usual_w, float) else usual_w
    if isinstance(default, tuple):
        offered = (o for asked in template.questions if asked.id == question_id for o in asked.options)
        allowed = tuple(name for name in default if name not in draft.ruled_out)
        return allowed or tuple(name for name in offered if name not in draft.ruled_out)[:1] or None
    return default


def is_doubt(question: Question, draft: Draft) -> bool:
    """Whether the goal's own words raised the question."""
    return question.id.startswith(ROLE_OF) or TOPICS.get(question.id, question.id) in draft.doubts


def _is_open(asked: TemplateQuestion, draft: Draft, spec: SystemSpec, template: Template) -> bool:
    if asked.id.endswith("_type"):
        return template.id == asked.id.removesuffix("_type")
    if asked.id == QUALITY:
        # Once a consumer is known, its pace is a target, so until then there may be nothing to ask.
        return bool(spec.autonomy.consumers and spec.platform_type) and not has_quality_target(spec)
    if asked.id == "perception_tasks" and spec.perception.stages:
        return False
    if asked.id == "control_output" and spec.actuators.control_rate_hz:
        return False
    if asked.id == "regulation" and spec.safety.level:
        return False
    return TOPICS.get(asked.id, asked.id) not in draft.values


def _of_doubt(doubt: Doubt) -> Question:
    return Question(
        id=next((topic for topic, path in TOPICS.items() if path == doubt.path), doubt.path),
        text=doubt.text,
        options=tuple(Option(value=option, label=spoken(option)) for option in doubt.options),
        multi_select=doubt.path == TASKS,
        required=doubt.blocks,
    )


def _of_stray(stray: Stray) -> Question:
    return Question(
        id=f"{ROLE_OF}{stray.text}",
        text=f'What is the {stray.text} in "{stray.clause}"?',
        options=tuple(_roles(stray)),
        required=False,
    )


def _roles(stray: Stray) -> Iterator[Option]:
    for path in stray.paths:
        yield Option(value=path, label=f"the {label_of(path)}")
    yield Option(value=NO_ROLE, label="something else")
