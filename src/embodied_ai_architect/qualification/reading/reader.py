"""A goal's text into a draft: everything that the engineer has already said."""

from collections.abc import Sequence

from embodied_ai_architect.base.errors import InputError
from embodied_ai_architect.knowledge.mentions import find_mentions
from embodied_ai_architect.qualification.draft import Draft
from embodied_ai_architect.qualification.fields import ENVIRONMENT, MODALITIES
from embodied_ai_architect.qualification.reading.names import find_rules, is_example, read_names, read_rules
from embodied_ai_architect.qualification.reading.numbers import Subjects, read_numbers
from embodied_ai_architect.qualification.reading.phrases import Hit
from embodied_ai_architect.qualification.reading.platforms import read_platform
from embodied_ai_architect.qualification.reading.tasks import read_consumers, read_tasks
from embodied_ai_architect.qualification.reading.text import GoalText

MAX_GOAL_CHARACTERS = 4000

_LISTS = {"environment": ENVIRONMENT, "modality": MODALITIES, "link": "comms.links"}
_CHOICES = {"precision": "compute.precision", "runtime": "compute.runtime", "objective": "compute.objective"}


def read_goal(goal: str) -> Draft:
    """What the text states, and nothing that it does not."""
    check_size(goal, "The goal")
    draft, rules = Draft(), find_rules(goal)
    lookalikes = GoalText(goal)
    plain = {at for hit in lookalikes.find("not a name") for at in range(hit.first, hit.stop)}
    mentions = [m for m in find_mentions(goal) if lookalikes.hit_at("", m.start, m.end).first not in plain]
    text = GoalText(goal, [(m.start, m.end) for m in mentions] + [found.span() for _, found in rules])
    named = [text.hit_at(m.kind, m.start, m.end) for m in mentions]
    platforms = read_platform(text, draft)
    subjects = Subjects(
        platforms,
        read_tasks(text, draft),
        read_consumers(text, platforms, draft),
        [hit for hit in named if hit.name == "device"],
        [hit for hit in named if hit.name == "model"],
    )
    read_names(text, mentions, draft)
    read_rules(text, rules, draft)
    read_numbers(text, subjects, draft)
    understood = [*named, *(text.hit_at(path, *found.span()) for path, found in rules)]
    understood += _read_context(text, draft) + _read_target(text, bool(subjects.devices), draft)
    if draft.text("compute.target") == "custom" and (runtime := draft.text("compute.runtime")):
        draft.forget("compute.runtime")
        draft.to_verify.append(f"a port from {runtime} to the chip's own compiler")
    _keep_other_demands(text, [*understood, *(hit for group in subjects for hit in group)], draft)
    return draft


def check_size(text: str, what: str) -> None:
    """Refuse a text that is too long to be a goal."""
    if len(text) > MAX_GOAL_CHARACTERS:
        raise InputError(
            f"{what} has {len(text):,} characters; the limit is {MAX_GOAL_CHARACTERS:,}. "
            "Say what the robot is, what it must perceive, what uses the result, and the limits."
        )


def _read_context(text: GoalText, draft: Draft) -> list[Hit]:
    for group, path in _LISTS.items():
        draft.add(path, (hit.name for hit in text.affirmed(text.find(group))))
    draft.ruled_out += [hit.name for hit in text.denied(text.find("modality"))]
    for group, path in _CHOICES.items():
        chosen = (hit for hit in text.affirmed(text.find(group)) if not (hit.flags or is_example(text, hit)))
        if len(names := {hit.name for hit in chosen}) == 1:
            draft.set(path, names.pop())
    if any(hit.name == "int8" for hit in text.denied(text.find("precision"))):
        draft.fill("compute.precision", "fp16", "implied")
    draft.to_verify += [text.quote_clause(hit.first) for hit in text.denied(text.find("runtime"))]
    if text.affirmed(text.find("cooling")):
        draft.set("power.passive_cooling", True)
    return [hit for group in (*_LISTS, *_CHOICES, "cooling") for hit in text.affirmed(text.find(group))]


def _read_target(text: GoalText, names_a_device: bool, draft: Draft) -> list[Hit]:
    """Whether the goal asks for a chip of its own. Beside a product's name, `SoC` means that product."""
    hits = text.find("target")
    wanted = {hit.tag for hit in text.affirmed(hits)}
    refused = {hit.name for hit in text.denied(hits)}
    has_device = "compute.hardware" in draft.values or "compute.hardware" in draft.doubts
    if "custom" in wanted and "catalog" in wanted:
        draft.set("compute.target", "any")
    elif "catalog" in wanted or "custom" in refused:
        draft.set("compute.target", "catalog")
    elif not has_device and ("custom" in wanted or ("custom bare" in wanted and not names_a_device)):
        draft.set("compute.target", "custom")
    return hits


def _keep_other_demands(text: GoalText, understood: Sequence[Hit], draft: Draft) -> None:
    """`must run ROS 2` is a limit too, though no estimate can check it."""
    for demand in text.find("demand"):
        clause = text.clause(demand.first)
        has_measure = any(text.word(at)[0] == "#" and text.word(at) != "#" for at in clause)
        if demand.name == "always" or not (has_measure or any(hit.first in clause for hit in understood)):
            draft.to_verify.append(text.quote_clause(demand.first))
