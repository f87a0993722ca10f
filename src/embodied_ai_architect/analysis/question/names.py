"""Of the names in a question, those that it asks about."""

from collections.abc import Sequence
from itertools import pairwise
from typing import NamedTuple

from embodied_ai_architect.analysis.question.wording import ARTICLES, CORRECTIONS, Wording, words
from embodied_ai_architect.knowledge.device import Device
from embodied_ai_architect.knowledge.mentions import Mention
from embodied_ai_architect.knowledge.store import catalogue

_LINKS = words("on use using want need have got with for about old plain regular original older")
# These set a name aside as the past or as a comparison, if the question names another of its kind.
_PAST_BEFORE = words(
    "from than was were had tried currently previously replace "
    "replacing replaces swap swapping forget ignore skip drop dropping dropped ditch ditching ditched sold "
    "unlike outgrew outgrown returned except"
)
_MADE_ON = words("trained train training prototyped developed")
_PAST_AFTER = words("was were died broke failed couldn't didn't today currently too")
_AUXILIARIES = words("is are way far just much right now")
_WRAPPING = ARTICLES | words("with based board sbc pro max plus which that's is has uses")
_ALTERNATIVES = words("or vs versus either compare compared comparing between which better faster")
_ADDITIONS = words("add adding also too alongside together both plus simultaneously concurrently top well")


class Choice(NamedTuple):
    """The ids asked about, or else a doubt."""

    ids: tuple[str, ...] = ()
    host: str | None = None
    candidates: tuple[str, ...] = ()
    doubt: str = ""
    notes: tuple[str, ...] = ()
    background: tuple[Mention, ...] = ()  # named, but not asked about


def choose_models(mentions: Sequence[Mention], wording: Wording) -> Choice:
    """One model, or several that run side by side. Alternatives are a doubt."""
    named = _not_denied([mention for mention in mentions if mention.kind == "model"], wording)
    adds = _ADDITIONS.intersection(wording.between(0, len(wording.text)))
    meant = _distinct(_current(named, wording, by_sentence=not adds))
    if unclear := [mention for mention in meant if mention.id is None]:
        return _doubt(unclear, "model")
    if len(meant) > 1 and _ALTERNATIVES.intersection(_words_round(meant, wording)):
        return _one_at_a_time(meant, "model")
    ids = tuple(str(mention.id) for mention in meant)
    together = (f"{' and '.join(ids)} are taken to run side by side, on every frame.",) if ids[1:] else ()
    return Choice(ids, notes=together, background=_others(named, meant))


def choose_hardware(mentions: Sequence[Mention], wording: Wording) -> Choice:
    """One device. A computer with an accelerator means the accelerator, with that computer as its host."""
    named = _not_denied([mention for mention in mentions if mention.kind == "device"], wording)
    cameras = {mention.start for mention in mentions if mention.kind == "sensor"}
    accelerators = [mention for mention in named if _is_accelerator(mention)]
    computers = _without_wrappers([mention for mention in named if mention not in accelerators], wording)
    # A camera with its own accelerator is only a camera beside other compute that can do the work.
    if any(not _hosts(m, computers) for m in accelerators if m.start in cameras and computers) or (
        {mention.start for mention in accelerators} - cameras
    ):
        accelerators = [mention for mention in accelerators if mention.start not in cameras]
    named = [mention for mention in named if mention in accelerators + computers]

    if accelerators and computers and not _are_rivals(accelerators, computers, wording):
        meant = _distinct(_current(accelerators, wording))
        is_asked = wording.is_asked(meant[0].start)
        beside = [m for m in computers if not m.unknown or wording.is_asked(m.start) == is_asked]
        hosts = _distinct(_current(beside, wording))
    else:
        meant, hosts = _distinct(_current(named, wording)), []
    if len(meant) > 1:
        return _one_at_a_time(meant, "device")
    if not meant:
        return Choice()
    if meant[0].id is None:
        return _doubt(meant, "device")
    host = hosts[0].id if len(hosts) == 1 and hosts[0].id else next(iter(_hosts(meant[0], hosts)), None)
    notes: tuple[str, ...] = ()
    if hosts and hosts[0].id != (taken := host or catalogue().get(Device, meant[0].id).hosts[0]):
        notes = (f"For {hosts[0].text!r}, the host is taken to be {taken}. --host sets another.",)
    return Choice((meant[0].id,), host, notes=notes, background=_others(named, meant + hosts))


def _not_denied(mentions: list[Mention], wording: Wording) -> list[Mention]:
    return [mention for mention in mentions if not wording.is_denied(mention.start, _LINKS)]


def _without_wrappers(computers: list[Mention], wording: Wording) -> list[Mention]:
    """Without the brand or board that comes with an exact chip: `NanoPi R6S (RK3588S)`."""
    wrappers = [
        unknown
        for pair in pairwise(computers)
        for unknown, exact in (pair, pair[::-1])
        if unknown.unknown and exact.id
        if all(
            w in _WRAPPING or (w.isalnum() and not w[1:].isalpha())
            for w in wording.between(pair[0].end, pair[1].start)
        )
    ]
    return [mention for mention in computers if mention not in wrappers]


def _current(mentions: list[Mention], wording: Wording, *, by_sentence: bool = True) -> list[Mention]:
    """Without the names that were corrected, or that only give the background."""
    for earlier, later in reversed(list(pairwise(mentions))):
        if CORRECTIONS.intersection(gap := wording.between(earlier.end, later.start)) or _says_instead(
            gap, wording.after(later.end, 2)
        ):
            mentions = mentions[mentions.index(later) :]
            break
    between = _words_round(mentions, wording)
    if _ALTERNATIVES.intersection(between) and not {"my", "our", "old", "from"}.intersection(between):
        return mentions
    mentions = [mention for mention in mentions if not _is_past(mention, wording)] or mentions
    if not by_sentence or _ALTERNATIVES.intersection(_words_round(mentions, wording)):
        return mentions
    asked = [mention for mention in mentions if wording.is_asked(mention.start)] or mentions
    asked = [mention for mention in asked if wording.is_in_query(mention.start)] or asked
    # "I have an Orin Nano. Is this Jetson enough?" asks about the device that it began with.
    return [m for m in mentions if m in asked or any(_narrows(m, a) for a in asked)] or mentions


def _says_instead(gap: list[str], following: list[str]) -> bool:
    phrases = set(pairwise(gap))
    is_switch = following[:1] == ["instead"] and following[1:] != ["of"]
    return is_switch or bool(phrases & {("make", "that"), ("make", "it"), ("or", "rather"), ("no", ",")})


def _is_past(mention: Mention, wording: Wording) -> bool:
    if mention.kind == "device" and _MADE_ON.intersection(clause := wording.before(mention.start, 9)):
        return not {"deploy", "deploying", "deployed", "run", "to", "for"}.intersection(clause)
    lead = [word for word in wording.before(mention.start, 5) if word not in ARTICLES | _LINKS]
    lead = [word for word in lead if word not in ("run", "running", "it")]
    trail = [word for word in wording.after(mention.end, 4) if word not in _AUXILIARIES]
    is_verdict = trail[:1] != ["too"] or len(trail) > 1  # "too slow", but not "and ResNet too"
    return bool(_PAST_BEFORE.intersection(lead[:1]) or (_PAST_AFTER.intersection(trail[:1]) and is_verdict))


def _distinct(mentions: list[Mention]) -> list[Mention]:
    """Each thing once, by its most exact name: `a Jetson, the Orin Nano` is one device."""
    kept: list[Mention] = []
    for mention in mentions:
        if not any(_narrows(other, mention) for other in kept):
            kept = [other for other in kept if not _narrows(mention, other)] + [mention]
    return kept


def _narrows(exact: Mention, vague: Mention) -> bool:
    if vague.id:
        return exact.id == vague.id
    if vague.unknown:
        return exact.text.lower() == vague.text.lower()
    return bool(exact.candidates) and set(exact.candidates) <= set(vague.candidates)


def _is_accelerator(mention: Mention) -> bool:
    """A vague name is one if it may stand for one."""
    return any(catalogue().get(Device, candidate).hosts for candidate in mention.candidates)


def _hosts(accelerator: Mention, computers: list[Mention]) -> list[str]:
    """The accelerator's usual hosts that one of these names may stand for."""
    named = {candidate for computer in computers if not computer.unknown for candidate in computer.candidates}
    return [host for host in catalogue().get(Device, accelerator.candidates[0]).hosts if host in named]


def _are_rivals(accelerators: list[Mention], computers: list[Mention], wording: Wording) -> bool:
    """Whether a computer is weighed against an accelerator, or replaces it, and does not carry it."""
    both = sorted(accelerators + computers, key=lambda mention: mention.start)
    gaps = [wording.between(earlier.end, later.start) for earlier, later in pairwise(both)]
    is_weighed = any({"or", "vs", "versus", "than"}.intersection(gap) for gap in gaps)
    return is_weighed or (not set(_current(both, wording, by_sentence=False)).intersection(accelerators))


def _words_round(mentions: list[Mention], wording: Wording) -> list[str]:
    if not mentions:
        return []
    return wording.before(mentions[0].start, 4) + wording.between(mentions[0].end, mentions[-1].start)


def _others(named: list[Mention], meant: list[Mention]) -> tuple[Mention, ...]:
    return tuple(mention for mention in _distinct(named) if not any(_narrows(m, mention) for m in meant))


def _doubt(unclear: list[Mention], noun: str) -> Choice:
    candidates = tuple(dict.fromkeys(candidate for mention in unclear for candidate in mention.candidates))
    return Choice(candidates=candidates, doubt=" ".join(_ask(mention, noun) for mention in unclear))


def _ask(mention: Mention, noun: str) -> str:
    listed = ", ".join(mention.candidates)
    if not mention.unknown:
        return f"Which {noun} is {mention.text!r}? It could be: {listed}."
    nearest = f" Nearest: {listed}." if listed else ""
    remedy = (
        "Give its ONNX file, or see `branes model list`."
        if noun == "model"
        else "See `branes hardware list`."
    )
    return f"The catalogue has no {noun} {mention.text!r}.{nearest} {remedy}"


def _one_at_a_time(mentions: list[Mention], noun: str) -> Choice:
    candidates = tuple(dict.fromkeys(candidate for mention in mentions for candidate in mention.candidates))
    names = " or ".join(repr(mention.text) for mention in mentions)
    hint = " `branes rank` compares every device." if noun == "device" else ""
    listed = f" It could be: {', '.join(candidates)}." if candidates else ""
    return Choice(candidates=candidates, doubt=f"Which {noun} is to be checked, {names}?{listed}{hint}")
