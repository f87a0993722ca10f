"""The parts of an ONNX model that decide its cost. Field numbers are those of onnx.proto."""

from collections.abc import Mapping
from dataclasses import dataclass
from math import prod
from typing import Any, NamedTuple

import numpy as np

from embodied_ai_architect.base.errors import InputError
from embodied_ai_architect.workload.onnx_import.tensors import MAX_VALUE_ELEMENTS, Array, Shape, Tensor
from embodied_ai_architect.workload.onnx_import.wire import MalformedMessage, Message

MAX_NESTING = 32
MAX_NODES = 100_000
MAX_RANK = 32
MAX_ELEMENTS = 2**48
DTYPES = {
    1: "<f4", 2: "u1", 3: "i1", 4: "<u2", 5: "<i2", 6: "<i4", 7: "<i8", 9: "?", 10: "<f2", 11: "<f8",
    12: "<u4", 13: "<u8",
}  # fmt: skip
_FLOAT16 = 10
_STANDARD_DOMAINS = ("", "ai.onnx")

# An attribute's type is fixed by its operator's specification, which the rule that reads it follows.
Attributes = Mapping[str, Any]


class Reference(NamedTuple):
    """An attribute in a function's body that takes its value from the call."""

    name: str


class Declared(NamedTuple):
    """A tensor as the file declares it. A dynamic extent is a name; an unknown rank is None."""

    name: str
    shape: tuple[int | str, ...] | None


class Node(NamedTuple):
    op: str
    domain: str  # empty for the standard operators
    overload: str
    inputs: list[str]
    outputs: list[str]
    attributes: Attributes

    @property
    def label(self) -> str:
        return f"{self.domain}.{self.op}" if self.domain else self.op


class Graph(NamedTuple):
    """A model's graph, a branch, a loop's body or a function."""

    nodes: list[Node]
    inputs: list[Declared]
    outputs: list[Declared]
    declared: dict[str, Declared]
    initializers: dict[str, Tensor]
    defaults: Attributes  # of a function's attributes


@dataclass(frozen=True, eq=False)
class OnnxModel:
    graph: Graph
    functions: dict[tuple[str, str, str], Graph]  # by domain, name and overload


def decode_model(data: memoryview) -> OnnxModel:
    """A ModelProto, without its weights. Paths to external data are never followed."""
    model = Message(data)
    if 7 not in model:
        raise MalformedMessage("it holds no graph")
    functions = {(each.text(10), each.text(1), each.text(13)): _function(each) for each in model.children(25)}
    return OnnxModel(_graph(model.child(7), 0), functions)


def _graph(graph: Message, depth: int) -> Graph:
    if depth > MAX_NESTING:
        raise InputError(f"its subgraphs are nested deeper than the limit of {MAX_NESTING}.")
    if graph.count(1) > MAX_NODES:
        raise InputError(f"it has more than the limit of {MAX_NODES:,} operators.")
    initializers = {tensor.text(8): _tensor(tensor) for tensor in graph.children(5)}
    initializers |= {sparse.child(1).text(8): _sparse_tensor(sparse) for sparse in graph.children(15)}
    inputs, outputs, others = ([_declared(info) for info in graph.children(field)] for field in (11, 12, 13))
    return Graph(
        nodes=[_node(node, depth) for node in graph.children(1)],
        inputs=[info for info in inputs if info.name not in initializers],
        outputs=outputs,
        declared={info.name: info for info in others + outputs},
        initializers=initializers,
        defaults={},
    )


def _function(function: Message) -> Graph:
    inputs, outputs = ([Declared(name, None) for name in function.texts(field)] for field in (4, 5))
    return Graph(
        nodes=[_node(node, 0) for node in function.children(7)],
        inputs=inputs,
        outputs=outputs,
        declared={info.name: info for info in map(_declared, function.children(12))},
        initializers={},
        defaults={attribute.text(1): _attribute(attribute, 0) for attribute in function.children(11)},
    )


def _node(node: Message, depth: int) -> Node:
    attributes = {attribute.text(1): _attribute(attribute, depth) for attribute in node.children(5)}
    domain = "" if node.text(7) in _STANDARD_DOMAINS else node.text(7)
    return Node(node.text(4), domain, node.text(8), node.texts(1), node.texts(2), attributes)


def _attribute(attribute: Message, depth: int) -> object:
    if attribute.text(21):
        return Reference(attribute.text(21))
    match attribute.integer(20):
        case 1:
            return sum(attribute.floats(2))
        case 2:
            return attribute.integer(3)
        case 3:
            return attribute.text(4)
        case 4:
            return _tensor(attribute.child(5))
        case 5:
            return _graph(attribute.child(6), depth + 1)
        case 6:
            return attribute.floats(7)
        case 7:
            return attribute.integers(8)
        case 11:
            return _sparse_tensor(attribute.child(22))
    return attribute.texts(9)


def _declared(info: Message) -> Declared:
    tensor_type = info.child(2).child(1)
    extents = tuple(
        extent.integer(1) if extent.integer(1) > 0 else extent.text(2) or "?"
        for extent in tensor_type.child(2).children(1)
    )
    return Declared(info.text(1), extents if 2 in tensor_type else None)


def _tensor(tensor: Message) -> Tensor:
    shape, element_type = _shape(tensor.integers(1)), tensor.integer(2)
    small = prod(shape) <= MAX_VALUE_ELEMENTS and element_type in DTYPES
    return stored(shape, _value(tensor, shape, element_type) if small else None)


def _sparse_tensor(sparse: Message) -> Tensor:
    return stored(_shape(sparse.integers(3)))


def _shape(extents: list[int]) -> Shape:
    if len(extents) > MAX_RANK or min(extents, default=0) < 0 or prod(filter(None, extents)) > MAX_ELEMENTS:
        raise MalformedMessage("it holds a tensor of impossible size")
    return tuple(extents)


def stored(shape: Shape, value: Array | None = None) -> Tensor:
    """One of the model's own constants."""
    tensor = Tensor(shape, value=value, constant=True, absent=value is None)
    tensor.stored = (tensor,)
    return tensor


def _value(tensor: Message, shape: Shape, element_type: int) -> Array | None:
    """The tensor's content, or None if the file keeps it elsewhere."""
    dtype, raw = np.dtype(DTYPES[element_type]), tensor.payload(9)
    if len(raw) == prod(shape) * dtype.itemsize:
        return np.frombuffer(bytes(raw), dtype).reshape(shape)
    integers = tensor.integers(5) + tensor.integers(7) + tensor.integers(11)
    numbers = np.array(integers or tensor.floats(4) or tensor.floats(10, "d"))
    if numbers.size != prod(shape):
        return None
    typed = numbers.astype("<u2").view(dtype) if element_type == _FLOAT16 else numbers.astype(dtype)
    return typed.reshape(shape)
