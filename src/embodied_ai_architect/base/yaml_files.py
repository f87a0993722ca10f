"""YAML files in and out, within limits of size, nesting and alias expansion."""

import io
import math
from pathlib import Path

from ruamel.yaml import YAML, events
from ruamel.yaml.composer import ComposerError
from ruamel.yaml.error import YAMLError
from ruamel.yaml.nodes import MappingNode, Node, ScalarNode, SequenceNode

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
        try:
            return _load(YAML(typ="safe"), text, path)
        except YAMLError:
            # The C parser is many times faster, but refuses some valid YAML 1.2, such as `{a: http://b}`.
            return _load(YAML(typ="safe", pure=True), text, path)
    except InputError:
        raise
    except (YAMLError, ValueError, TypeError, LookupError) as error:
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


def _load(yaml: YAML, text: str, path: Path) -> object:
    composer = _Composer(yaml, path)
    for event in yaml.parse(text):
        composer.take(event)
    documents = [node for node in composer.children if node.value != ""]
    if len(documents) > 1:
        raise ComposerError(None, None, "a second document starts here", documents[1].start_mark)
    return yaml.constructor.construct_document(documents[0]) if documents else None


class _Composer:
    """Parser events into nodes. Unlike ruamel's composer, it stops at a limit before doing the work."""

    def __init__(self, yaml: YAML, path: Path) -> None:
        self.children: list[Node] = []
        self._resolve = yaml.resolver.resolve
        self._path = path
        self._values = 0.0  # as they would be with every alias expanded
        self._open: list[tuple[events.CollectionStartEvent, list[Node], float]] = []
        self._anchors: dict[str | None, tuple[Node, float]] = {}

    def take(self, event: events.Event) -> None:
        if isinstance(event, events.ScalarEvent):
            tag = event.tag or self._resolve(ScalarNode, event.value, event.implicit)
            self._add(ScalarNode(tag, event.value, event.start_mark), event.anchor, self._values)
        elif isinstance(event, events.CollectionStartEvent):
            self._open.append((event, self.children, self._values))
            self.children = []
            if len(self._open) > MAX_DEPTH:
                raise InputError(f"{self._path} is nested deeper than the limit of {MAX_DEPTH} levels.")
            # An alias inside its own anchor never ends.
            self._anchors[event.anchor] = (Node(None, None, None, None), math.inf)
        elif isinstance(event, events.CollectionEndEvent):
            items = self.children
            start, self.children, before = self._open.pop()
            kind = MappingNode if isinstance(start, events.MappingStartEvent) else SequenceNode
            value = list(zip(items[::2], items[1::2], strict=True)) if kind is MappingNode else items
            tag = start.tag or self._resolve(kind, None, start.implicit)
            self._add(kind(tag, value, start.start_mark), start.anchor, before)
        elif isinstance(event, events.AliasEvent):
            if event.anchor not in self._anchors:
                raise ComposerError(None, None, f"found undefined alias {event.anchor!r}", event.start_mark)
            node, size = self._anchors[event.anchor]
            self._values += size - 1
            self._add(node, None, self._values)

    def _add(self, node: Node, anchor: str | None, values_before: float) -> None:
        self._values += 1
        if self._values > MAX_VALUES:
            raise InputError(f"{self._path} expands to more than the limit of {MAX_VALUES:,} values.")
        self._anchors[anchor] = (node, self._values - values_before)
        self.children.append(node)
