"""One answer as a value: `don't know`, a list of names, or a number in its field's unit."""

import re

from embodied_ai_architect.base.errors import InputError
from embodied_ai_architect.qualification.fields import number_at, written
from embodied_ai_architect.qualification.reading.reader import check_size
from embodied_ai_architect.specs.quantities import find_quantities, fold

_UNKNOWN = re.compile(
    r"(i )?(do ?n[o']?t[ _]know|not sure|no idea|unknown|unsure|default|dunno|idk|skip|tbd|\?|)\.?"
)
_MOST_NAMES = 32
_RATES = {"Hz", "fps"}


def is_unknown(answer: object) -> bool:
    """Whether the user leaves the choice to the template."""
    return answer is None or (isinstance(answer, str) and bool(_UNKNOWN.fullmatch(fold(answer).strip())))


def names_in(key: str, answer: object) -> list[str]:
    """The items of a list, or of a text with commas."""
    given = answer if isinstance(answer, list | tuple) else [answer]
    items = [item for item in given if isinstance(item, str)]
    if not 0 < len(items) == len(given) <= _MOST_NAMES:
        raise InputError(f"{key}: give a name or a list of 1 to {_MOST_NAMES} names, not {answer!r:.60}.")
    check_size("".join(items), f"The answer to {key}")
    names = [name.strip() for item in items for name in re.split(r";|,(?!\d)", item) if name.strip()]
    # A part with a number in it goes with the words before it: `tracking, 30 fps`.
    joined = re.sub(r"\n(?=[<>$]?\d)", ", ", "\n".join(" ".join(name.split()) for name in names))
    return joined.split("\n")


def field_value(key: str, path: str, answer: object) -> object:
    """The value for a field. A bare number is in the field's own unit; any other is converted."""
    number = number_at(path)
    if number is None:
        return answer
    value = answer if isinstance(answer, int | float) and not isinstance(answer, bool) else None
    if isinstance(answer, str):
        check_size(answer, f"The answer to {key}")
        units = {"", number.unit} | (_RATES if number.unit in _RATES else set())
        found = find_quantities(answer)
        if (
            len(found) == 1
            and found[0].unit in units
            and (found[0].unit or found[0].end == len(answer.rstrip()))
        ):
            value = found[0].value * (number.scale if found[0].unit else 1)
    if value is None or not number.low <= value <= number.high:
        span = f"{written(path, number.low)} to {written(path, number.high)}"
        raise InputError(f"{key}: give the {number.label} as one number from {span}, not {answer!r:.60}.")
    return float(f"{value:.12g}")
