"""The words round a place in a question."""

import re
from bisect import bisect_left
from collections.abc import Sequence
from typing import NamedTuple

from embodied_ai_architect.knowledge.mentions import blank
from embodied_ai_architect.specs.quantities import fold

NAME = "#"
_WORD = re.compile(r"[a-z]+(?:'[a-z]+)?|\d+(?:[.,]\d+)?|[#<>@+&,;.?!\n\u2264\u2265\u2014]| - ")
_SENTENCE_ENDS = frozenset(";.?!\n")
_CLAUSE_ENDS = _SENTENCE_ENDS | {",", "\u2014", " - ", "but"}


def words(text: str) -> frozenset[str]:
    """A set of cues, written as one string."""
    return frozenset(text.split())


ARTICLES = words("a an the my our this that any some its")
DENIALS = words("no not without non never sans don't dont can't cant cannot")
_OPENERS = words("can could would will does is should how what")
CORRECTIONS = words("actually sorry mean meant scratch wait correction oops typo")


class Word(NamedTuple):
    """A run of letters, a number, or a sign, in lower case."""

    text: str
    start: int


class Wording:
    """A text and its words, with `NAME` in the place of each span of `names`."""

    def __init__(self, text: str, names: Sequence[tuple[int, int]] = ()) -> None:
        self.original = text
        text = blank(text, names)
        for start, _ in names:
            text = text[:start] + NAME + text[start + 1 :]
        self.text = text
        self.words = [Word(found[0], found.start()) for found in _WORD.finditer(fold(text))]
        self._texts = [word.text for word in self.words]
        self._spaced = f" {' '.join(self._texts)} "

    def has(self, phrase: str) -> bool:
        """Whether these words stand in a row."""
        return f" {phrase} " in self._spaced

    def between(self, start: int, end: int) -> list[str]:
        """The words and signs that begin in a span."""
        return self._texts[self._index(start) : self._index(end)]

    def before(self, position: int, count: int) -> list[str]:
        """Up to `count` words of the clause before a position, the nearest first."""
        index = self._index(position)
        return _up_to(self._texts[max(0, index - count) : index][::-1], _CLAUSE_ENDS)

    def after(self, position: int, count: int) -> list[str]:
        """Up to `count` words of the clause after a position."""
        index = self._index(position)
        return _up_to(self._texts[index : index + count], _CLAUSE_ENDS)

    def clause(self, start: int, end: int) -> tuple[int, int]:
        """The span of the clause round a span."""
        first = self._index(start) - len(self.before(start, len(self.words)))
        stop = self._index(end) + len(self.after(end, len(self.words)))
        return (
            min(start, self.words[first].start) if first < len(self.words) else start,
            self.words[stop].start if stop < len(self.words) else len(self.text),
        )

    def is_asked(self, position: int) -> bool:
        """Whether the sentence at a position ends in a question mark."""
        ends = (word for word in self._texts[self._index(position) :] if word in _SENTENCE_ENDS)
        return next(ends, "") == "?"

    def is_in_query(self, position: int) -> bool:
        """Whether the clause at a position opens as a question does: `..., would a Pi 5 do`."""
        opening = [
            word for word in self.before(position, len(self.words)) if word not in ("so", "and", "now")
        ]
        return bool(_OPENERS.intersection(opening[-1:]))

    def is_denied(self, position: int, skipping: frozenset[str] = frozenset()) -> bool:
        """Whether what stands at a position is ruled out: `no hat`, `instead of the GPU`."""
        lead = [word for word in self.before(position, 5) if word not in ARTICLES | skipping] + ["", ""]
        if lead[0] in DENIALS:
            return lead[1] not in ("why", "or")
        return (lead[1], lead[0]) in (("instead", "of"), ("rather", "than"), ("other", "than"))

    def _index(self, position: int) -> int:
        return bisect_left(self.words, position, key=lambda word: word.start)


def _up_to(texts: list[str], ends: frozenset[str]) -> list[str]:
    return texts[: next((at for at, text in enumerate(texts) if text in ends), len(texts))]
