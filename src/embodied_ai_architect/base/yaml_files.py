"""YAML files in and out, within limits of size, nesting and alias expansion."""

import io
from pathlib import Path

from ruamel.yaml import YAML, YAMLError, events

from embodied_ai_architect.base.errors import InputError
from embodied_ai_architect.base.files import read_text
from embodied_ai_architect.base.validation import R, parse_record

MAX_BYTES = 2**18
MAX_DEPTH = 32
MAX_VALUES = 100_000


def read_record(kind: type[R], path: Path) -> R:
    """The file as a validated record."""
    return parse_record(kind, read_yaml(path), str(path))


def read_yaml(path: Path) -> object:
    """The file as plain data. JSON is YAML too."""
    text = read_text(path, MAX_BYTES)
    try:
        _check_shape(text, path)
        return YAML(typ="safe").load(text)
    except (YAMLError, ValueError, TypeError) as error:
        if isinstance(error, InputError):
            raise
        mark = getattr(error, "problem_mark", None)
        line = f", line {mark.line + 1}" if mark else ""
        raise InputError(f"{path}{line}: not valid YAML: {getattr(error, 'problem', error)}") from error


def to_yaml(data: object) -> str:
    """Plain data as block-style YAML, with keys in their own order."""
    writer = YAML(typ="safe", pure=True)
    writer.default_flow_style = False
    writer.representer.sort_base_mapping_type_on_output = False
    writer.representer.ignore_aliases = lambda _: True
    text = io.StringIO()
    writer.dump(data, text)
    return text.getvalue()


def _check_shape(text: str, path: Path) -> None:
    """Count values as they would be with every alias expanded, without expanding any."""
    total = 0.0
    sizes: dict[str | None, float] = {}
    opened: list[tuple[str | None, float]] = []
    for event in YAML(typ="safe").parse(text):
        if isinstance(event, events.CollectionStartEvent):
            opened.append((event.anchor, total))
            sizes[event.anchor] = float("inf")  # an alias inside its own anchor never ends
            total += 1
        elif isinstance(event, events.CollectionEndEvent):
            anchor, before = opened.pop()
            sizes[anchor] = total - before
        else:
            total += sizes.get(event.anchor, 1) if isinstance(event, events.AliasEvent) else 1
        if len(opened) > MAX_DEPTH:
            raise InputError(f"{path} is nested deeper than the limit of {MAX_DEPTH} levels.")
        if total > MAX_VALUES:
            raise InputError(f"{path} expands to more than the limit of {MAX_VALUES:,} values.")
