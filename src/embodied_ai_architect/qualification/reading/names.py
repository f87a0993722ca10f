"""The boards, networks, sensors and rules that a goal names."""

import re
from collections.abc import Sequence

from embodied_ai_architect.knowledge.device import Device
from embodied_ai_architect.knowledge.goal_words import goal_words
from embodied_ai_architect.knowledge.mentions import Mention
from embodied_ai_architect.knowledge.model import Model
from embodied_ai_architect.knowledge.store import catalogue
from embodied_ai_architect.qualification.draft import Doubt, Draft
from embodied_ai_architect.qualification.fields import TASKS, spoken, task_path
from embodied_ai_architect.qualification.reading.phrases import Hit, Phrases
from embodied_ai_architect.qualification.reading.text import GoalText

_HARDWARE = "compute.hardware"
_EXCLUDED = "compute.excluded_hardware"
# The tasks that a network of each sort can do, the one that it stands for first.
_SERVES = {
    "detection": ("object_detection", "obstacle_avoidance", "tracking", "inspection"),
    "instance_segmentation": (
        "segmentation",
        "object_detection",
        "inspection",
        "tracking",
        "obstacle_avoidance",
    ),
    "segmentation": ("segmentation", "landing_zone_detection", "inspection"),
    "pose": ("pose_estimation",),
    "depth": ("depth_estimation",),
    "classification": ("classification", "inspection"),
}


def find_rules(text: str) -> list[tuple[str, re.Match[str]]]:
    """Each regulation, safety level and enclosure rating, with the path of its field."""
    patterns = goal_words()["rules"]
    return [
        (path, found)
        for path, pattern in patterns.items()
        for found in re.finditer(rf"\b(?:{'|'.join(pattern.splitlines()).strip('|')})(?!\w)", text, re.I)
    ]


def read_rules(text: GoalText, rules: Sequence[tuple[str, re.Match[str]]], draft: Draft) -> None:
    """Record the rules that apply."""
    for path, found in rules:
        if text.affirmed([text.hit_at(path, *found.span())]):
            if path == "safety.regulations" or path in draft.values:
                draft.add("safety.regulations", [found[0]])
            else:
                draft.set(path, found[0])


def read_names(text: GoalText, mentions: Sequence[Mention], draft: Draft) -> None:
    """Pin what is named as a choice. A family narrows the search, and an unknown name is asked about."""
    hits = [text.hit_at(mention.kind, mention.start, mention.end) for mention in mentions]
    denied, affirmed = text.denied(hits), text.affirmed(hits)
    chosen: list[tuple[Mention, Hit]] = []
    for mention, hit in zip(mentions, hits, strict=True):
        if hit in denied and mention.kind == "device" and not mention.unknown:
            draft.add(_EXCLUDED, [mention.id] if mention.id else mention.candidates)
        elif hit in denied:
            draft.to_verify.append(text.quote_clause(hit.first))
        elif hit in affirmed and not is_example(text, hit):
            corrected = (old for old in chosen if old[0].kind == mention.kind)
            chosen = [old for old in chosen if old not in corrected or not _gives_way(text, old[1], hit)]
            chosen.append((mention, hit))
    draft.add(_EXCLUDED, _of_banned_makers(text, hits))
    draft.add("sensors.devices", (m.id for m, _ in chosen if m.kind == "sensor" and m.id))
    _pin_hardware([mention for mention, _ in chosen if mention.kind == "device"], draft)
    for mention, hit in chosen:
        if mention.kind == "model":
            _pin_model(
                mention, [h.name for h in text.find("task") if h.first in text.clause(hit.first)], draft
            )


def _of_banned_makers(text: GoalText, names: Sequence[Hit]) -> list[str]:
    """The devices that `no NVIDIA parts` rules out. In `no NVIDIA Jetson Nano`, the maker begins a name."""
    if not text.find("negation"):
        return []
    devices = catalogue().all(Device)
    makers = Phrases((maker, maker.lower()) for maker in {device.vendor for device in devices} if maker)
    alone = [hit for hit in makers.find(text.tokens) if not any(n.first <= hit.stop <= n.stop for n in names)]
    banned = {hit.tag for hit in text.denied(alone)}
    return [device.id for device in devices if device.vendor in banned]


def _gives_way(text: GoalText, old: Hit, new: Hit) -> bool:
    return new.first - old.stop < 8 and text.is_corrected(old.first, new.first)


def is_example(text: GoalText, hit: Hit) -> bool:
    """`something like an Orin`, `to replace our Jetson Nano`."""
    return any(
        0 <= hit.first - mark.stop <= 3 and hit.first in text.clause(mark.first)
        for mark in text.find("example", "before")
    ) or any(mark.first == hit.stop for mark in text.find("example", "after"))


def _pin_hardware(mentions: Sequence[Mention], draft: Draft) -> None:
    ids = list(dict.fromkeys(mention.id for mention in mentions if mention.id))
    accelerators = [name for name in ids if catalogue().get(Device, name).hosts]
    if len(ids) == 2 and len(accelerators) == 1:
        ids.remove(accelerators[0])
        draft.set(_HARDWARE, accelerators[0])
        draft.set("compute.host", ids[0])
    elif len(ids) == 1:
        draft.set(_HARDWARE, ids[0])
    elif ids:
        question = "You name several devices. Which must be used? Until you say, any may be chosen."
        draft.doubt(Doubt(_HARDWARE, question, tuple(ids), blocks=False))
    elif mentions and not any(mention.unknown for mention in mentions):
        draft.add("compute.allowed_hardware", (name for each in mentions for name in each.candidates))
    elif mentions:
        draft.doubt(_unsure(_HARDWARE, mentions[0]))


def _pin_model(mention: Mention, beside: Sequence[str], draft: Draft) -> None:
    kinds = draft.names(TASKS)
    is_file = bool(mention.id and mention.id.lower().endswith(".onnx"))
    sorts = {catalogue().get(Model, name).task for name in mention.candidates[:1] if not is_file}
    serves = [kind for sort in sorts for kind in _SERVES.get(sort or "", ()) if kind not in draft.ruled_out]
    fitting = [kind for kind in (*beside, *kinds) if kind in kinds and (kind in serves or is_file)]
    free = [kind for kind in fitting if task_path(kind, "model") not in draft.values]
    # A classifier is as often a backbone, so its name alone asks for no task.
    if not fitting and serves and "classification" not in sorts and TASKS not in draft.doubts:
        free = serves[:1]
        draft.add(TASKS, free, "implied")
    if kinds and not free:
        draft.to_verify.append(f"{mention.text}, which no estimate here includes")
        tasks = ", ".join(map(spoken, kinds))
        draft.warnings.append(f"{mention.text} is left out: it is not clear what it does for {tasks}.")
    elif mention.id:
        draft.set(task_path(free[0] if free else "", "model"), mention.id)
    elif not mention.unknown:
        draft.add(task_path(free[0] if free else "", "allowed_models"), mention.candidates)
    else:
        draft.doubt(_unsure(task_path(free[0] if free else "", "model"), mention))


def _unsure(path: str, mention: Mention) -> Doubt:
    question = f"Which {mention.kind} must be used? Until you say, any may be chosen."
    return Doubt(
        path, f"{mention.text} is not in the catalogue. {question}", mention.candidates, blocks=False
    )
