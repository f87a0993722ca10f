"""Users' data into records, with errors that name the place, the field and the likely fix."""

import copy
import re
from collections.abc import Sequence
from difflib import get_close_matches
from typing import Any, TypeVar

from pydantic import BaseModel, ValidationError
from pydantic_core import ErrorDetails

from embodied_ai_architect.base.errors import InputError

R = TypeVar("R", bound=BaseModel)

_MOST_PROBLEMS_SHOWN = 8


def parse_record(kind: type[R], data: object, where: str) -> R:
    """Validate `data`. Keys and choices may be in any letter case, with spaces or dashes for underscores."""
    while True:
        try:
            return kind.model_validate(data)
        except ValidationError as error:
            problems = error.errors(include_url=False)
        respelt = copy.deepcopy(data)
        # Deepest first, so that renaming a key does not cut the path to a problem beneath it.
        deepest_first = sorted(problems, key=lambda problem: -len(problem["loc"]))
        if not sum(_respell(respelt, problem) for problem in deepest_first):
            lines = [_describe(kind, problem) for problem in problems[:_MOST_PROBLEMS_SHOWN]]
            raise InputError(f"{where}: " + "\n  ".join(lines))
        data = respelt


def snake_case(text: str) -> str:
    """`Max Latency-ms` as `max_latency_ms`."""
    return re.sub(r"[\s-]+", "_", text.strip().lower())


def _respell(data: Any, problem: ErrorDetails) -> bool:
    """Rewrite the offending key or choice in snake case, in place; False if that changes nothing."""
    if not problem["loc"]:
        return False
    *path, key = problem["loc"]
    try:
        for step in path:
            data = data[step]
        value = data[key]
    except (KeyError, IndexError, TypeError):
        return False
    if problem["type"] == "extra_forbidden" and isinstance(key, str) and snake_case(key) not in data:
        data[snake_case(key)] = data.pop(key)
        return True
    is_choice = problem["type"] in ("literal_error", "enum") and isinstance(data, dict | list)
    if is_choice and isinstance(value, str) and snake_case(value) != value:
        data[key] = snake_case(value)
        return True
    return False


def _describe(kind: type[BaseModel], problem: ErrorDetails) -> str:
    field = ".".join(str(step) for step in problem["loc"]) or "the top level"
    given = problem["input"]
    match problem["type"]:
        case "extra_forbidden":
            return f"{field}: unknown field.{_suggest(str(problem['loc'][-1]), _field_names(kind))}"
        case "missing":
            return f"{field}: required, but missing."
        case "model_type":
            return f"{field}: expected `name: value` lines, not {given!r:.60}."
        case "float_parsing" | "int_parsing":
            return (
                f"{field}: {given!r:.60} is not a plain number. "
                "Write it with a decimal point and no unit, in the unit that the field's name gives."
            )
        case "value_error":
            return f"{field}: {problem['msg'].removeprefix('Value error, ')}"
        case _:
            return f"{field}: {problem['msg']}, not {given!r:.60}."


def _suggest(word: str, known: Sequence[str]) -> str:
    nearest = get_close_matches(word, known, n=1)
    if nearest == [word]:
        return " It belongs in another section."
    return f" Did you mean {nearest[0]}?" if nearest else ""


def _field_names(kind: type[BaseModel]) -> list[str]:
    schema = kind.model_json_schema()
    return [
        name for part in (schema, *schema.get("$defs", {}).values()) for name in part.get("properties", ())
    ]
