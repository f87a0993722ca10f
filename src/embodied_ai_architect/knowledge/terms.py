"""Text as the terms by which it is matched: stems of the words that say something, synonyms made one."""

import re
from collections.abc import Iterator
from functools import cache
from typing import NamedTuple

from pydantic_core import from_json

from embodied_ai_architect.knowledge.store import PACKAGE_DATA

_WORD = re.compile(r"[^\W_]+")
_ENDINGS = (
    "ations",
    "ation",
    "ance",
    "ions",
    "ings",
    "ion",
    "ing",
    "ers",
    "ies",
    "er",
    "ed",
    "es",
    "s",
    "e",
    "y",
)
_SHORTEST_STEM = 3


class _Thesaurus(NamedTuple):
    stop_words: frozenset[str]
    usual: dict[str, str]  # from a word, or two with a space between, to the usual word


def terms(text: str) -> list[str]:
    """`Quadcopters avoiding obstacles` gives the same terms as `drone obstacle avoidance`."""
    return list(each_term(text))


def each_term(text: str) -> Iterator[str]:
    """The terms one by one, for a caller that may stop at the first."""
    stop_words, usual = _thesaurus()
    words = _WORD.findall(text.lower())[::-1]
    while words:
        word = words.pop()
        if words and (pair := usual.get(f"{word} {words[-1]}") or usual.get(f"{word} {words[-1][:-1]}")):
            word, _ = pair, words.pop()
        if word not in stop_words:
            yield stem(usual.get(word) or usual.get(word.removesuffix("s"), word))


@cache
def stem(word: str) -> str:
    """A word without its commonest English endings."""
    if word.endswith(_ENDINGS) and not word.endswith("ss"):
        for ending in _ENDINGS:
            if word.endswith(ending) and len(word) - len(ending) >= _SHORTEST_STEM:
                word = word.removesuffix(ending)
                break
    return word[:-1] if len(word) > _SHORTEST_STEM and word[-1] == word[-2] and word.isalpha() else word


@cache
def _thesaurus() -> _Thesaurus:
    lists = from_json((PACKAGE_DATA / "vocabulary" / "terms.json").read_bytes())
    usual = {other: word for word, others in lists["synonyms"].items() for other in others}
    return _Thesaurus(frozenset(lists["stop_words"]), usual)
