"""What tool results back: the figures and verdicts that a reply may state."""

import re
from collections.abc import Iterator, Sequence
from typing import Any, NamedTuple

from embodied_ai_architect.chat.claims import GOAL, Claim, figures_in, is_question, subjects_in, verdicts_in
from embodied_ai_architect.chat.conversation import Exchange
from embodied_ai_architect.specs.quantities import Quantity, find_quantities

_ALWAYS_TRUE = "Every range is a 90% range."
_PERCENTAGES = ("margin",)
_DIGITS = range(2, 8)  # a figure may be rounded to this many significant digits


class _Finding(NamedTuple):
    verdict: str
    topic: str | None
    subjects: frozenset[str]
    is_main: bool  # not a suggestion or a line of a ranking


class Evidence:
    """Tool results, and the person's own words, whose numbers a question may repeat."""

    def __init__(self, exchanges: Sequence[Exchange], said: Sequence[str]) -> None:
        texts = [_ALWAYS_TRUE, *(text for exchange in exchanges for text in _texts(exchange.result))]
        self._figures = [quantity for text in set(texts) for quantity in find_quantities(text)]
        self._said = [quantity for text in said for quantity in find_quantities(text)]
        # A goal's later state replaces its earlier one; other results all stand.
        latest = {str(each.result.get("goal_id", at)): each for at, each in enumerate(exchanges)}
        self._findings = [
            found for each in latest.values() for found in _findings(each.arguments, each.result)
        ]

    def objection(self, sentence: str) -> str | None:
        """Why the sentence cannot be shown, if it cannot."""
        known = self._figures + self._said * is_question(sentence)
        if not all(_is_among(figure, known) for figure in figures_in(sentence)):
            return "it states a figure that no tool returned"
        subjects = subjects_in(sentence)
        if not all(self._backs(claim, subjects) for claim in verdicts_in(sentence)):
            return "it states a verdict that no tool returned"
        return None

    def _backs(self, claim: Claim, subjects: frozenset[str]) -> bool:
        """A PASS needs every result on the matter to pass. Any one that does not backs the opposite."""
        about = [found for found in self._findings if subjects <= found.subjects]
        about = [found for found in about if found.is_main] or about
        on_topic = [found for found in about if found.topic == claim.topic]
        if not on_topic and claim.topic != GOAL:
            on_topic = [found for found in about if found.topic is None and not found.is_main]
        verdicts = {found.verdict for found in on_topic}
        return verdicts == {"PASS"} if claim.verdict == "PASS" else claim.verdict in verdicts


def _findings(arguments: dict[str, Any], result: dict[str, Any]) -> Iterator[_Finding]:
    if "qualified" in result:
        yield _Finding("PASS" if result["qualified"] else "FAIL", GOAL, frozenset(), True)
    if "verdict" not in result:
        return
    subjects = subjects_in(result.get("design") or ", ".join(map(str, arguments.values())))
    yield _Finding(result["verdict"], None, subjects, True)
    if "run_id" in result:
        yield _Finding("PASS", GOAL, subjects, True)
    for part in (result,) if "metric" in result else result.get("results", {}).values():
        # The summary names its dimension in the words that a reply would use.
        topics = {claim.topic for claim in verdicts_in(part["summary"])} - {None}
        yield from (_Finding(part["verdict"], topic, subjects, True) for topic in topics)
    for text in result.get("suggestions") or re.split(r"(?<=\.) ", result.get("suggestion") or ""):
        if verdict := re.search(r"\b(PASS|PARTIAL)\b", text):
            yield _Finding(verdict[1], None, subjects | subjects_in(text), False)
    for line in result.get("devices", ()):
        yield _Finding(line["verdict"], None, subjects_in(line["design"] or line["hardware"]), False)


def _texts(value: object, units: Sequence[str] = ()) -> Iterator[str]:
    """Every text in a result, and every number with the words of its name, one of which may be its unit."""
    if isinstance(value, dict):
        for key, inner in value.items():
            name = value.get("unit") or (value.get("name", key) if key == "value" else key)
            yield from _texts(inner, ["%"] if key in _PERCENTAGES else re.split(r"[._]", str(name)))
    elif isinstance(value, list):
        for inner in value:
            yield from _texts(inner, units)
    elif isinstance(value, str):
        yield value
    elif isinstance(value, int | float) and not isinstance(value, bool):
        yield from (f"{abs(value):.6f} {unit}" for unit in units)


def _is_among(figure: Quantity, known: Sequence[Quantity]) -> bool:
    """The same value, or a rounding of it, in the same unit. A figure may leave its unit out."""
    values = {
        abs(end) / (figure.scale if figure.unit else quantity.scale)
        for quantity in known
        if figure.unit in ("", quantity.unit)
        for end in (quantity.value, quantity.low)
        if end is not None
    }
    rounded = {float(f"{value:.{digits}g}") for value in values for digits in _DIGITS}
    ends = (abs(end) / figure.scale for end in (figure.value, figure.low) if end is not None)
    return all(float(f"{end:.{_DIGITS[-1]}g}") in rounded for end in ends)
