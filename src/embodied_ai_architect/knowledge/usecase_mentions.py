"""The use case that a text names."""

from embodied_ai_architect.knowledge.store import catalogue
from embodied_ai_architect.knowledge.terms import each_term, terms
from embodied_ai_architect.knowledge.usecase import UseCase


def find_use_cases(text: str) -> list[str]:
    """The ids of the use cases with the longest name whose every word is in the text, in any order or form.

    A use case brings limits with it, so likeness is not enough: that is for `find_similar_usecases`.
    """
    said = set(terms(text))
    lengths: dict[str, int] = {}
    for entry_id, names in catalogue().names(UseCase).items():
        for name in names:
            if said.issuperset(each_term(name)) and (length := len(set(terms(name)))):
                lengths[entry_id] = max(length, lengths.get(entry_id, 0))
    return [entry_id for entry_id, length in lengths.items() if length == max(lengths.values())]
