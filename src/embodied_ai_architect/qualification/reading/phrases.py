"""Finding tagged phrases among tokens. The longest phrase at a place wins."""

import re
from collections.abc import Iterable, Sequence
from functools import cache
from typing import NamedTuple

from embodied_ai_architect.knowledge.goal_words import goal_words
from embodied_ai_architect.qualification.reading.tokens import Gap, Token, stems

IGNORE = "ignore"  # the tag of phrases that only look like the others in their group
_MOST_SKIPPED = 4  # words that a `*` may stand for


class Hit(NamedTuple):
    """A phrase found at tokens[first:stop]. The tag's first word is its name, and any others are flags."""

    tag: str
    first: int
    stop: int

    @property
    def name(self) -> str:
        """The tag without its flags."""
        return self.tag.partition(" ")[0]

    @property
    def flags(self) -> list[str]:
        """The tag's further words."""
        return self.tag.split()[1:]


class Phrases:
    """Phrases indexed by their first word, so that a search costs little more than reading the text."""

    def __init__(self, by_tag: Iterable[tuple[str, str]]) -> None:
        self._by_first: dict[str, list[tuple[str, str]]] = {}
        for tag, text in by_tag:
            for phrase in stems(text).replace("\n", ",").split(","):
                first, _, rest = phrase.strip().partition(" ")
                for word in word_set(first[1:]) if first.startswith("@") else first.split("/"):
                    self._by_first.setdefault(word, []).append((rest, tag))

    def find(self, tokens: Sequence[Token]) -> list[Hit]:
        """Every phrase in order. They overlap only where a `*` has skipped words."""
        hits: list[Hit] = []
        first = 0
        while first < len(tokens):
            stop, _, tag, advance = max(
                (
                    (_stop(rest.split(), tokens, first + 1), -order, tag, rest.partition("*")[0].split())
                    for order, (rest, tag) in enumerate(self._by_first.get(tokens[first].word, ()))
                ),
                default=(0, 0, "", []),
            )
            if stop and tag != IGNORE:
                hits.append(Hit(tag, first, stop))
            first += 1 + (len(advance) if stop else 0)
        return hits


@cache
def phrases_of(group: str) -> Phrases:
    """One group of the vocabulary."""
    return Phrases(goal_words().get(group, {}).items())


@cache
def word_set(name: str) -> frozenset[str]:
    """The stems of a named list of single words."""
    listed = next(words for key, words in goal_words()["sets"].items() if stems(key) == stems(name))
    return frozenset(re.findall(r"[^\s,]+", stems(listed)))


def _stop(words: Sequence[str], tokens: Sequence[Token], at: int) -> int:
    """Where the words end if they start at a token and keep to one clause; 0 if they are not there."""
    if not words:
        return at
    if at == len(tokens) or tokens[at].gap >= Gap.CLAUSE:
        return 0
    if words[0] == "*":
        for start in range(at, min(at + _MOST_SKIPPED + 1, len(tokens))):
            if tokens[start].gap >= Gap.CLAUSE:
                break
            if stop := _stop(words[1:], tokens, start):
                return stop
        return 0
    word = tokens[at].word
    fits = any(word in word_set(one[1:]) if one[0] == "@" else word == one for one in words[0].split("/"))
    return _stop(words[1:], tokens, at + 1) if fits else 0
