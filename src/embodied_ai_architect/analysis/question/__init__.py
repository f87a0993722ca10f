"""What a question in plain words asks: which model, on which device, for what, within which limits."""

import re
from typing import NamedTuple

from embodied_ai_architect.analysis.question.elisions import with_alternatives
from embodied_ai_architect.analysis.question.limits import read_limits
from embodied_ai_architect.analysis.question.names import choose_hardware, choose_models
from embodied_ai_architect.analysis.question.pins import read_pins
from embodied_ai_architect.analysis.question.wording import Wording
from embodied_ai_architect.base.errors import InputError
from embodied_ai_architect.base.validation import parse_record
from embodied_ai_architect.knowledge.device import Device
from embodied_ai_architect.knowledge.mentions import Mention, find_mentions
from embodied_ai_architect.knowledge.store import catalogue
from embodied_ai_architect.knowledge.usecase_mentions import find_use_cases
from embodied_ai_architect.specs.constraints import DesignConstraints
from embodied_ai_architect.specs.tasks import Size

MAX_CHARACTERS = 4000
REAL_TIME_FPS = 30.0  # assumed: a usual camera's rate
_FULL_WIDTH = {code + 0xFEE0: code for code in range(ord("!"), ord("~") + 1)}
_TIMES_A_FORMAT = re.compile(r"(?:(?<=\d)|(?<=\d ))[x\u00d7](?= ?(?:\d{3,4}p|[48][kK])\b)")  # "4x 1080p"
_REAL_TIME = ("real time", "realtime")


class Question(NamedTuple):
    """A name that is vague, or that the catalogue lacks, is None here and has `candidates` and a doubt."""

    model: str | tuple[str, ...] | None  # several if they run side by side
    hardware: str | None
    use_case: str | None
    input_size: Size | None
    constraints: DesignConstraints  # only the stated fields are set
    candidates: dict[str, tuple[str, ...]]  # under "model" or "hardware"
    doubts: dict[str, str]  # for each key of `candidates`, what to ask the user
    notes: tuple[str, ...]  # how anything that could be taken in two ways was taken


def read_question(text: str) -> Question:
    """Read a question. Nothing is guessed: each number is used, listed to verify, or named in a note."""
    if len(text) > MAX_CHARACTERS:
        raise InputError(f"A question may have {MAX_CHARACTERS} characters; this one has {len(text)}.")
    text = text.translate(_FULL_WIDTH)
    mentions, whole = [with_alternatives(mention, text) for mention in find_mentions(text)], Wording(text)
    models, hardware = choose_models(mentions, whole), choose_hardware(mentions, whole)
    device = catalogue().get(Device, hardware.ids[0]) if hardware.ids else None
    rest = Wording(_TIMES_A_FORMAT.sub(" ", text), [(mention.start, mention.end) for mention in mentions])

    use_cases = find_use_cases(rest.text)
    use_case = use_cases[0] if len(use_cases) == 1 else None
    background = models.background + hardware.background
    past = [mention.start for mention in background if _stands_alone(mention, mentions, rest)]
    pins, limits = read_pins(rest, device), read_limits(rest, device, use_case, past)
    stated = limits.fields | pins.fields | ({"host": hardware.host} if hardware.host else {})
    notes = [*models.notes, *hardware.notes, *pins.notes, *limits.notes]
    if background:
        notes.append(f"Read as background, and not checked: {', '.join(m.text for m in background)}.")
    if use_case:
        notes.append(f"Limits that the question leaves out are those of `branes usecase show {use_case}`.")
        if not (models.ids or models.doubt):
            notes.append("No model was recognised in the question, so the use case's own are used.")
    elif use_cases:
        notes.append(f"No use case was applied. With --use-case, name one of: {', '.join(use_cases)}.")
    if not (use_case or stated.keys() & {"min_fps", "max_latency_ms"}) and any(map(rest.has, _REAL_TIME)):
        stated["min_fps"] = REAL_TIME_FPS
        notes.append(f"Real time is taken as {REAL_TIME_FPS:g} fps.")

    unclear = {key: choice for key, choice in (("model", models), ("hardware", hardware)) if choice.doubt}
    return Question(
        model=models.ids[0] if len(models.ids) == 1 else models.ids or None,
        hardware=device.id if device else None,
        use_case=use_case,
        input_size=limits.input_size,
        constraints=parse_record(DesignConstraints, stated, "The question"),
        candidates={key: choice.candidates for key, choice in unclear.items()},
        doubts={key: choice.doubt for key, choice in unclear.items()},
        notes=tuple(notes),
    )


def _stands_alone(mention: Mention, mentions: list[Mention], wording: Wording) -> bool:
    """Whether its clause names no other of its kind, as `from a Nano to an Orin at 30 fps` does."""
    start, end = wording.clause(mention.start, mention.end)
    return sum(other.kind == mention.kind and start <= other.start < end for other in mentions) == 1
