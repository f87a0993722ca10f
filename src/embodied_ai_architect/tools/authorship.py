"""Which parts of a goal the person said, and which a model made up or reworded."""

import re
from collections.abc import Sequence

from embodied_ai_architect.qualification.answer_values import is_unknown
from embodied_ai_architect.qualification.questions import CONFIRMATION
from embodied_ai_architect.specs.quantities import find_quantities, fold
from embodied_ai_architect.tools.goals import assess
from embodied_ai_architect.tools.session import Answer, Goal


def unsaid(goal: Goal, messages: Sequence[str]) -> list[str]:
    """The goal's text, unless it says what one message says; and each answer that no message holds."""
    parts = [] if any(_restates(goal, message) for message in messages) else [f'the goal, "{goal.text}"']
    everything = "\n".join(messages)
    return parts + [
        f"{key} = {_written(answer)}"
        for key, answer in goal.answers.items()
        if key != CONFIRMATION and not is_unknown(answer) and not _holds(everything, _written(answer))
    ]


def _restates(goal: Goal, message: str) -> bool:
    """Leaving words out is harmless only if the qualifier reads the same from the rest."""
    if not _holds(message, goal.text):
        return False
    specs = (assess(Goal(id=goal.id, text=text)).spec.replace(goal="") for text in (goal.text, message))
    return next(specs) == next(specs)


def _holds(said: str, text: str) -> bool:
    numbers = {(q.value, unit) for q in find_quantities(said) for unit in (q.unit, "")}
    return _words(text) <= _words(said) and all((q.value, q.unit) in numbers for q in find_quantities(text))


def _words(text: str) -> set[str]:
    """All but the numbers with their units."""
    for quantity in reversed(find_quantities(text)):
        text = f"{text[: quantity.start]} {text[quantity.end :]}"
    return set(re.findall(r"[^\W_]+", fold(text)))


def _written(answer: Answer) -> str:
    if isinstance(answer, list):
        return ", ".join(answer)
    return f"{answer:g}" if isinstance(answer, float) else str(answer)
