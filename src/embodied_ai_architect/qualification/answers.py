"""Answers into a draft. An answer is an option, a number, or the user's own words, read as a goal is."""

from collections.abc import Iterable, Mapping
from difflib import get_close_matches
from typing import get_args

from embodied_ai_architect.base.errors import InputError
from embodied_ai_architect.base.validation import snake_case
from embodied_ai_architect.knowledge.store import catalogue
from embodied_ai_architect.knowledge.template import GENERIC, Template, lineage, template_for
from embodied_ai_architect.qualification import fields
from embodied_ai_architect.qualification.answer_values import field_value, is_unknown, names_in
from embodied_ai_architect.qualification.draft import Draft
from embodied_ai_architect.qualification.fields import PLATFORM, POWER, TASKS, TEMPLATE, spoken, written
from embodied_ai_architect.qualification.implications import template_of
from embodied_ai_architect.qualification.questions import NO_ROLE, QUALITY, ROLE_OF, TOPICS, default_for
from embodied_ai_architect.qualification.reading.platforms import hinted_kind, set_template
from embodied_ai_architect.qualification.reading.reader import read_goal
from embodied_ai_architect.qualification.reading.text import GoalText
from embodied_ai_architect.specs.kinds import PlatformType, Provenance, TaskKind
from embodied_ai_architect.specs.system import Subsystems

_ORDER = ("platform", "kind", "perception_tasks", QUALITY, "control_output")
_ALIASES = {path: topic for topic, path in TOPICS.items()} | {TEMPLATE: "kind", "power_envelope": "power"}


def apply_answers(answers: Mapping[str, object], draft: Draft, goal: str) -> list[str]:
    """Record each answer, in dependency order, and give the ids of those that were `don't know`."""
    unknown: list[str] = []
    for key in sorted(answers, key=lambda key: (*_ORDER, topic_of(key)).index(topic_of(key))):
        _check_key(key)
        if is_unknown(answers[key]):
            unknown.append(topic_of(key))
        else:
            _apply(key, answers[key], draft, "answered", goal)
    return unknown


def apply_default(question_id: str, draft: Draft) -> None:
    """Take a question's default, if it has one, with a warning."""
    if (default := default_for(question_id, draft, template_of(draft))) is not None:
        _apply(question_id, default, draft, "default", "")
        draft.warnings.append(f"Assumed, not stated: {assumption(question_id, default)}.")


def assumption(question_id: str, default: object) -> str:
    """A default in words."""
    return f"{spoken(question_id)} = {written(TOPICS.get(question_id, question_id), default)}"


def topic_of(key: str) -> str:
    """One spelling for each question's id."""
    if key.startswith(ROLE_OF):
        return key
    topic = _ALIASES.get(snake_case(key), snake_case(key))
    return "kind" if topic.endswith("_type") else topic


def _check_key(key: str) -> None:
    topic = topic_of(key)
    paths = [
        f"{section}.{name}"
        for section, field in Subsystems.model_fields.items()
        for name in getattr(field.annotation, "model_fields", ())
    ]
    known = [*TOPICS, "kind", QUALITY, *paths]
    if topic not in known and not topic.startswith((ROLE_OF, f"{TASKS}.")):
        ending = [path for path in paths if path.endswith(f".{topic}")]
        nearest = ending or get_close_matches(topic[:80], [*known, "drone_type"], n=1)
        hint = (
            f"Did you mean {nearest[0]}?" if nearest else f"Use {', '.join(TOPICS)} or a field of the spec."
        )
        raise InputError(f"{key!r:.60} is not a question. {hint}")


def _apply(key: str, answer: object, draft: Draft, source: Provenance, goal: str) -> None:
    topic = topic_of(key)
    if topic in ("platform", "kind"):
        _set_platform(key, " ".join(names_in(key, answer)), draft, source, goal)
    elif topic in ("perception_tasks", "control_output", "environment", "regulation"):
        _set_list(topic, names_in(key, answer), draft, source)
    elif topic == QUALITY:
        kinds = draft.names(TASKS)
        said = read_goal(f"{spoken(kinds[0]) if kinds else ''}: {', '.join(names_in(key, answer))}")
        said.forget(TASKS)
        if not (said.values or said.to_verify):
            raise InputError(f"{key}: no target in {answer!r:.60}. Try: 30 cm objects at 5 m, 90% recall.")
        _take(said, draft, source)
    elif topic.startswith(ROLE_OF):
        _set_role(key, snake_case(str(answer)), draft)
    elif topic == "power" and (said := read_goal(str(answer))).values.keys() >= {
        fields.BATTERY,
        fields.MISSION,
    }:
        draft.forget(POWER)
        draft.doubts.pop(POWER, None)
        _take(said, draft, source)
    else:
        path = _field_path(TOPICS.get(topic, topic), draft)
        draft.set(path, field_value(key, path, answer), source)


def _field_path(path: str, draft: Draft) -> str:
    """A task's field may be addressed by the task's kind or by its position."""
    if not path.startswith(f"{TASKS}."):
        return path
    kind, _, name = path.removeprefix(f"{TASKS}.").partition(".")
    kinds = {str(at): each for at, each in enumerate(draft.names(TASKS))} | {
        k: k for k in ("", *draft.names(TASKS))
    }
    if kind not in kinds or not name.isidentifier():
        raise InputError(f"{path!r:.80} is no field of this goal's tasks. Try {TASKS}.0.range_m.")
    return fields.task_path(kinds[kind], name)


def _set_platform(key: str, answer: str, draft: Draft, source: Provenance, goal: str) -> None:
    name, ids = snake_case(answer), catalogue().ids(Template)
    if name in get_args(PlatformType):
        name = template_for(name)
    elif name not in ids:
        family = lineage(template_of(draft).id)[-2:][0].id
        hinted = hinted_kind(GoalText(answer), family) if topic_of(key) == "kind" else family
        name = hinted if hinted != family else read_goal(answer).text(TEMPLATE) or ""
    if not name:
        choices = get_args(PlatformType) if topic_of(key) == "platform" else [i for i in ids if i != GENERIC]
        raise _unknown(key, answer, choices)
    # The goal may already say which kind it is, once the platform is known.
    set_template(draft, hinted_kind(GoalText(goal), name) if topic_of(key) == "platform" else name, source)


def _set_list(topic: str, names: list[str], draft: Draft, source: Provenance) -> None:
    path, template = TOPICS[topic], template_of(draft)
    offered = [option for asked in template.questions if asked.id == topic for option in asked.options]
    exact = get_args(TaskKind) if path == TASKS else [*offered, *template.result_rates_hz]
    chosen: list[str] = []
    for name in names:
        if topic == "regulation":
            chosen += [] if name.lower() in ("none", "no") else [spoken(name)]
        elif snake_case(name) in exact:
            chosen.append(snake_case(name))
        else:
            said = read_goal(("feeds the " if topic == "control_output" else "") + spoken(name))
            if not said.values and not said.ruled_out:
                raise _unknown(topic, name, offered)
            chosen += said.names(path)
            said.forget(path)
            _take(said, draft, source)
    if not chosen and topic != "regulation":
        raise _unknown(topic, ", ".join(names), offered)
    draft.set(path, tuple(dict.fromkeys(chosen)), source)


def _set_role(key: str, role: str, draft: Draft) -> None:
    stray = next((stray for stray in draft.strays if key == f"{ROLE_OF}{stray.text}"), None)
    if stray is None:
        raise InputError(f"{key!r:.60}: the goal has no such unclear number.")
    if role not in (*stray.paths, NO_ROLE):
        raise _unknown(key, role, (*stray.paths, NO_ROLE))
    draft.strays = [other for other in draft.strays if other.text != stray.text]
    if role != NO_ROLE:
        path = role if "." in role else fields.task_path("", role)
        draft.set(path, field_value(key, path, stray.text), "answered")
        draft.unused_numbers = [number for number in draft.unused_numbers if number != stray.text]


def _take(said: Draft, draft: Draft, source: Provenance) -> None:
    """All else that an answer's words say, such as the rate in `the planner at 10 Hz`."""
    for path, value in said.values.items():
        if type(value) is tuple:
            draft.add(path, said.names(path), source)
        elif path not in (PLATFORM, TEMPLATE):
            draft.set(path, value, source)
    draft.doubts |= {path: doubt for path, doubt in said.doubts.items() if path not in draft.values}
    draft.ruled_out += said.ruled_out
    draft.unused_numbers += said.unused_numbers
    draft.to_verify += said.to_verify + [stray.clause for stray in said.strays]


def _unknown(key: str, answer: str, choices: Iterable[str]) -> InputError:
    return InputError(f"{key}: {answer!r:.60} is not understood. Choose from: {', '.join(choices)}.")
