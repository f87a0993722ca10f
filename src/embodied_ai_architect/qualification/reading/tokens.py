"""Text as stemmed words and quantities, with slips of the keyboard put right."""

import re
from collections.abc import Iterator, Sequence
from enum import IntEnum
from functools import cache
from os.path import commonprefix
from typing import NamedTuple

from embodied_ai_architect.knowledge.goal_words import goal_words
from embodied_ai_architect.specs.quantities import Quantity, fold

_WORD = re.compile(r"\+/?-|[-=]+>|\b[ei]\.[ge]\b\.?|\bw/o?(?!\w)|[^\W_]+(?:'[a-z]+)?|[<>≤≥±→@&+]")
_SYMBOLS = {
    "<": "under", "≤": "under", ">": "over", "≥": "over", "±": "plusminus", "+-": "plusminus",
    "+/-": "plusminus", "→": "arrow", "@": "at", "&": "and", "+": "and", "w/": "with", "w/o": "without",
    "e.g": "eg", "e.g.": "eg",
}  # fmt: skip
_ENDING = re.compile(r"(?<=[a-z]{3})(?:ings?|(?<!e)ed|(?<![su])s)\b")
_TAIL = re.compile(r"(?<=[a-z]{5})e\b|(?<=[a-z]{2}([bdglmnprt]))\1\b")
_SHORTEST_TYPO = 5  # letters; shorter words are one slip away from too many others
_SHORTEST_WRONG_LETTER = 8


class Gap(IntEnum):
    """How strongly punctuation parts a token from the one before."""

    NONE = 0
    SOFT = 1  # a colon, a bracket or an equals sign
    CLAUSE = 2
    SENTENCE = 3


class Token(NamedTuple):
    """A word's stem, or `#` and a quantity's unit."""

    word: str
    start: int
    end: int
    gap: Gap
    quantity: Quantity | None = None


def stems(text: str) -> str:
    """Every word without its inflection, so that `maps`, `mapped` and `mapping` are all `map`."""
    text = _ENDING.sub("", text.replace("ies", "y").replace("ied", "y").replace("iz", "is"))
    return _TAIL.sub("", text)


def tokenize(text: str, quantities: Sequence[Quantity]) -> list[Token]:
    """The text's tokens in order."""
    tokens: list[Token] = []
    for word, start, end, quantity in _pieces(fold(text), quantities):
        gap = _gap(text[tokens[-1].end : start]) if tokens else Gap.SENTENCE
        tokens.append(Token(word, start, end, gap, quantity))
    return tokens


def _pieces(text: str, quantities: Sequence[Quantity]) -> Iterator[tuple[str, int, int, Quantity | None]]:
    position = 0
    for quantity in (*quantities, None):
        for found in _WORD.finditer(text, position, quantity.start if quantity else len(text)):
            word = "arrow" if found[0][1:].endswith(">") else _SYMBOLS.get(found[0], found[0])
            yield _respelt(word.removesuffix("'s").replace("'", "")), *found.span(), None
        if quantity:
            yield f"#{quantity.unit.lower().replace('/', 'p')}", quantity.start, quantity.end, quantity
            position = quantity.end


def _gap(between: str) -> Gap:
    if between in (" ", "-", "_"):
        return Gap.NONE
    if re.search(r"[;!?\n]|(?<!\.)\.(?!\.)", between) and not re.match(r":\s*\n", between):
        return Gap.SENTENCE
    if re.search(r"[,|\u2014\u2026]|\.\.|\s-|-\s| / ", fold(between)):
        return Gap.CLAUSE
    return Gap.SOFT if re.search(r"[:()\[\]=]", between) else Gap.NONE


@cache
def _spelling() -> tuple[dict[str, list[str]], frozenset[str], dict[str, str]]:
    words = goal_words()["spelling"]
    by_initial: dict[str, list[str]] = {}
    for word in words["correct"].split():
        by_initial.setdefault(word[0], []).append(word)
    slips = dict(pair.split(">") for pair in words["slips"].split())
    return by_initial, frozenset(stems(f"{words['correct']} {words['leave']}").split()), slips


def _respelt(word: str) -> str:
    """The stem of the word, or of the key word that it is one slip away from."""
    by_initial, sound, slips = _spelling()
    stem = stems(slips.get(word, word))
    if len(word) < _SHORTEST_TYPO or stem in sound or word in slips:
        return stem
    for known in by_initial.get(word[0], ()):
        if _is_slip(word, known) or _is_slip(word.removesuffix("s"), known):
            return stems(known)
    return stem


def _is_slip(word: str, known: str) -> bool:
    """Two letters swapped, one dropped or added, or in a long word one wrong."""
    if abs(len(word) - len(known)) > 1:
        return False
    same = len(commonprefix([word, known]))  # noqa: RUF071
    typed, meant = word[same:], known[same:]
    swapped = typed[:2] == meant[1::-1] and typed[2:] == meant[2:]
    is_vowel = {typed[:1], meant[:1]} <= set("aeiou") and len(known) > _SHORTEST_TYPO
    wrong = typed[1:] == meant[1:] and (is_vowel or len(known) >= _SHORTEST_WRONG_LETTER)
    return swapped or wrong or (len(known) > _SHORTEST_TYPO and (typed == meant[1:] or typed[1:] == meant))
