"""One operator applied to its tensors, and the matrix products that it amounts to."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass, field
from math import prod
from typing import NamedTuple

from embodied_ai_architect.workload.layers import Op
from embodied_ai_architect.workload.onnx_import.graph import Attributes
from embodied_ai_architect.workload.onnx_import.tensors import Array, Marks, Tensor


class UnknownShape(Exception):
    """A shape depends on values that only a run would give."""


class AbsentValue(UnknownShape):
    """A shape depends on a constant that is stored outside the file."""


class Extent(NamedTuple):
    """A count, and how it grows with the image."""

    length: int
    marks: Marks = ()

    @classmethod
    def of(cls, tensor: Tensor, axes: Sequence[int]) -> "Extent":
        """The product of some axes of a tensor."""
        return cls(prod(tensor.shape[axis] for axis in axes), tensor.marks_on(map(tensor.axis, axes)))

    def times(self, other: "Extent") -> "Extent":
        return Extent(self.length * other.length, self.marks + other.marks)


def spanning(extents: Sequence[Extent]) -> Tensor:
    """A tensor with these axes."""
    marks = tuple(mark._replace(axis=axis) for axis, extent in enumerate(extents) for mark in extent.marks)
    return Tensor(tuple(extent.length for extent in extents), marks)


class Product(NamedTuple):
    """`groups` products of a (pixels x reduction) by a (reduction x columns) matrix."""

    op: Op
    pixels: Extent
    columns: Extent
    reduction: Extent
    groups: Extent = Extent(1)
    kernel: int = 1
    stride: int = 1
    calls: int = 1

    @property
    def macs(self) -> int:
        return prod(extent.length for extent in (self.pixels, self.columns, self.reduction, self.groups))


@dataclass(eq=False, slots=True)
class Step:
    """A node with its tensors. The tracer makes it, and the operator's rule fills in its results."""

    op: str
    attributes: Attributes
    arguments: Sequence[Tensor | None]
    output_count: int = 1
    in_doubt: bool = False  # the input's shape may be wrong, so where they disagree the weights are right
    outputs: Sequence[Tensor] = ()
    product: Product | None = None
    kind: Op | None = None  # None for an operator that only renames its input
    trips: int = 1  # of the loops around it
    parts: list["Step"] = field(default_factory=list)  # what a fused operator stands for

    def __getitem__(self, index: int) -> Tensor:
        tensor = self.optional(index)
        if tensor is None:
            raise ValueError(f"input {index + 1} is missing")
        return tensor

    @property
    def inputs(self) -> list[Tensor]:
        return [tensor for tensor in self.arguments if tensor is not None]

    @property
    def activations(self) -> list[Tensor]:
        """The inputs that differ from frame to frame, each once."""
        return list(dict.fromkeys(tensor for tensor in self.inputs if not tensor.constant))

    @property
    def macs(self) -> int:
        return self.product.macs * self.trips if self.product else 0

    def optional(self, index: int) -> Tensor | None:
        return self.arguments[index] if index < len(self.arguments) else None

    def value(self, index: int) -> Array:
        value = self[index].value
        if value is None:
            raise AbsentValue if self[index].absent else UnknownShape
        return value

    def integers(self, name: str, index: int) -> list[int]:
        """A list that older opsets give as an attribute and newer ones as an input; empty if absent."""
        if name in self.attributes or self.optional(index) is None:
            return list(self.attributes.get(name, ()))
        return [int(number) for number in self.value(index).flat]

    def add_part(
        self, kind: Op, inputs: Sequence[Tensor], output: Tensor, product: Product | None = None
    ) -> Tensor:
        """Record one of the layers that a fused operator stands for."""
        self.parts.append(Step(self.op, {}, inputs, outputs=[output], product=product, kind=kind))
        return output


Rule = Callable[[Step], Tensor | Sequence[Tensor]]
