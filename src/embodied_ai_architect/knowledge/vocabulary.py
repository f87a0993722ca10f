"""The word lists by which free text is read. They are JSON, which loads in microseconds."""

from functools import cache
from typing import NamedTuple

from pydantic_core import from_json

from embodied_ai_architect.knowledge.store import PACKAGE_DATA


class NameWords(NamedTuple):
    """How people write the names of models and devices. All are lower case, without spaces."""

    respellings: dict[str, str]  # applied in order, to the catalogue's names and to the text alike
    same_words: dict[str, str]  # whole words that stand for another
    often_mistyped: list[str]  # known with a letter left out, doubled or swapped with the next
    families: dict[str, list[str]]  # by kind: the starts of names, which alone are vague
    weak_families: dict[str, list[str]]  # the same, but only if the text names nothing else of the kind
    absent: dict[str, list[str]]  # by kind: well-known names, for when the catalogue lacks them
    model_endings: list[str]  # an unknown word that ends so is a model
    function_words: list[str]  # no name starts with one
    ordinary: list[str]  # phrases that only look like names
    variants: dict[str, list[str]]  # by start of name: words after it that make it another product
    qualifiers: list[str]  # parts of a name that may stand apart from it: "the small one"
    qualifier_nouns: list[str]
    fillers: list[str]  # may stand between a name and its qualifier
    attachments: list[str]  # may be joined to a name without changing it: "yolov8n-int8"
    units: list[str]  # a number before one is a quantity, not part of a name


@cache
def name_words() -> NameWords:
    """The vocabulary of names."""
    return NameWords(**from_json((PACKAGE_DATA / "vocabulary" / "names.json").read_bytes()))


@cache
def usual_words() -> dict[str, str]:
    """From a word to the one that it stands for.

    A changed or added letter is not taken for a slip: that is how EfficientDet differs from EfficientNet.
    """
    words = name_words()
    slips = {
        slip: word
        for word in words.often_mistyped
        for at in range(1, len(word))
        for slip in (
            word[:at] + word[at + 1 :],
            word[:at] + word[at] + word[at:],
            word[:at] + word[at : at + 2][::-1] + word[at + 2 :],
        )
    }
    real = {*words.ordinary, *words.families["model"], *words.absent["model"]}
    return {slip: word for slip, word in slips.items() if slip not in real} | words.same_words
