"""What a sentence asserts: its figures, its verdicts, and what they are about."""

import re
from collections.abc import Iterator
from typing import NamedTuple

from embodied_ai_architect.knowledge.mentions import blank, find_mentions
from embodied_ai_architect.specs.quantities import Quantity, find_quantities

GOAL = "goal"
_LARGEST_COUNT = 10  # a bare whole number up to this counts or numbers things, and is no figure
_SET_UP = re.compile(r"\b(?:\d+x\d+|int[48]|fp16|fp32)\b", re.IGNORECASE)
_CLAUSE_END = re.compile(r"[,;(](?!\d)|\u2014|\b(?:but|and|while|though|although|so|because)\b")
_NOT_ASSERTED = re.compile(
    r"\b(?:whether|(?:check|see|know|ask)\w* if"
    r"|must|needs? to|ha(?:s|ve) to|once|until)\b"
)
_NEGATION = re.compile(r"\b(?:not|no|none|never|nothing|neither|cannot|unable)\b|n['\u2019]t\b")
_YES_OR_NO = re.compile(
    r"(?:^|answer(?: is|:))\W*(yes|yeah|yep|no|nope)"
    r"\W*?(?:$|[,.!:;\u2014-](?! ?(?:i|let)\b))"
)
_UNSURE = re.compile(r"\bpartial\b|\b(?:may|might) (?:or may )?not\b|\bstraddl|\bborderline\b")
_FAILS = re.compile(
    r"\b(?:fail(?:s|ed)?|miss(?:es|ed)|exceeds?|infeasible|impossible|unqualified"
    r"|too (?:slow|hot|big|large|heavy))\b"
)
_PASSES = re.compile(
    r"\b(?:pass(?:es|ed)?(?! (?:\w+ ){1,2}(?:to|along)\b)|meets?|met|satisf(?:y|ies|ied)|fits?|feasible"
    r"|qualified|tangible|keeps? up|(?:fast|powerful|good) enough|capable|(?:is|be) possible"
    r"|(?<!\bi )(?:can|cannot|will|would|should|able to|\w+n['\u2019]t)"
    r"(?: \w+){0,2} (?:run|handle|achieve|work)"
    r"|(?:runs?|works?) (?:fine|well|smoothly|comfortably|easily|in real.time)"
    r"|within (?:\d|(?:the |your )?(?:\S+ ){0,2}(?:budget|limit|target|deadline)))"
    r"(?:\b|(?<=\d))"
)
_TOPICS = {
    "latency": r"latency|\d ?(?:ms|milliseconds)\b",
    "throughput": r"throughput|frame rate|fps",
    "energy": r"energy|\bpower\b|\d ?(?:w|watts)\b",
    "memory": r"memory|\bram\b",
    "accuracy": r"accuracy",
    "cost": r"cost|price|usd|\$",
    "mass": r"\bmass\b|\bweight\b",
    GOAL: r"qualified|tangible",
}


class Claim(NamedTuple):
    """A verdict in one clause."""

    verdict: str
    topic: str | None  # a dimension, or None for the whole


def subjects_in(text: str) -> frozenset[str]:
    """The networks, devices, input sizes and precisions that a text names."""
    names = (mention.id or mention.text for mention in find_mentions(text) if mention.id or mention.unknown)
    return frozenset((*names, *map(str.lower, _SET_UP.findall(text))))


def figures_in(sentence: str) -> list[Quantity]:
    """Its numbers, but for counts and those in a name."""
    spans = [(mention.start, mention.end) for mention in find_mentions(sentence)]
    return [
        quantity
        for quantity in find_quantities(blank(_plain(sentence), spans))
        if quantity.unit or quantity.value > _LARGEST_COUNT or quantity.value % 1
    ]


def is_question(sentence: str) -> bool:
    """Whether it ends in a question mark."""
    return sentence.rstrip("*_\"') \n").endswith("?")


def verdicts_in(sentence: str) -> Iterator[Claim]:
    """The verdicts that it states, by the usual English words for them."""
    if is_question(sentence):
        return
    text = " ".join(_plain(sentence).lower().split())
    if answer := _YES_OR_NO.search(text):
        yield Claim("PASS" if answer[1].startswith("y") else "FAIL", None)
        text = text[answer.end() :]
    for clause in _CLAUSE_END.split(text):
        clause = _NOT_ASSERTED.split(clause)[0]
        topics: list[str | None] = [name for name, words in _TOPICS.items() if re.search(words, clause)]
        if verdict := _verdict(clause):
            yield from (Claim(verdict, topic) for topic in topics or [None])


def _verdict(clause: str) -> str | None:
    if _UNSURE.search(clause):
        return "PARTIAL"
    fails = _FAILS.search(clause)
    if not (word := fails or _PASSES.search(clause)):
        return None
    negated = bool(_NEGATION.search(clause[: word.end()]))
    return "FAIL" if bool(fails) != negated else "PASS"


def _plain(sentence: str) -> str:
    """Spaces for Markdown's marks, so that every position stays."""
    return re.sub(r"[*`#|]", " ", sentence)
