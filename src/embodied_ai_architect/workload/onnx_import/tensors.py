"""What is known of a tensor without running the graph: its shape, how that follows the image, its value."""

from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass
from math import prod
from typing import Any, NamedTuple

from numpy.typing import NDArray

Shape = tuple[int, ...]
Array = NDArray[Any]

HEIGHT, WIDTH = 0, 1
# Values matter only where they decide a shape, and no such tensor is larger.
MAX_VALUE_ELEMENTS = 256


class Mark(NamedTuple):
    """Says that an axis of a tensor grows with a side of the input image."""

    axis: int
    side: int  # HEIGHT or WIDTH
    step: float  # input pixels to one element
    outer: float = 1  # where the axis merges several, the product of those before the one that grows


Marks = tuple[Mark, ...]


@dataclass(eq=False, slots=True)
class Tensor:
    """One edge of the graph. Tensors compare by identity."""

    shape: Shape
    marks: Marks = ()
    value: Array | None = None
    constant: bool = False  # the same for every input of this size
    stored: tuple["Tensor", ...] = ()  # the file's own tensors that a constant is made of
    absent: bool = False  # a constant whose value is not in the file, or is worked out from such a one
    items: tuple["Tensor", ...] = ()  # of a sequence

    @property
    def elements(self) -> int:
        return prod(self.shape)

    @property
    def rank(self) -> int:
        return len(self.shape)

    def axis(self, index: int) -> int:
        """An axis that may count from the end, counted from the start."""
        return range(self.rank)[index]

    def marks_on(self, axes: Iterable[int]) -> Marks:
        chosen = set(axes)
        return tuple(mark for mark in self.marks if mark.axis in chosen)

    def moved(self, shape: Sequence[int], axes: Mapping[int, int]) -> "Tensor":
        """A tensor in which axis `a` of this one has become `axes[a]`. The other axes no longer grow."""
        marks = tuple(mark._replace(axis=axes[mark.axis]) for mark in self.marks if mark.axis in axes)
        return Tensor(tuple(shape), marks)

    def permuted(self, order: Sequence[int]) -> "Tensor":
        """With only these axes, in this order."""
        return self.moved([self.shape[axis] for axis in order], {old: new for new, old in enumerate(order)})

    def without(self, axes: Iterable[int]) -> "Tensor":
        dropped = set(map(self.axis, axes))
        return self.permuted([axis for axis in range(self.rank) if axis not in dropped])

    def resized(self, extents: Mapping[int, int], strides: Mapping[int, float] | None = None) -> "Tensor":
        """With new extents on some axes. Those with a stride go on growing; the others are now fixed."""
        strides = strides or {}
        marks = tuple(
            mark._replace(step=mark.step * strides.get(mark.axis, 1))
            for mark in self.marks
            if mark.axis in strides or mark.axis not in extents
        )
        return Tensor(tuple(extents.get(axis, extent) for axis, extent in enumerate(self.shape)), marks)

    def reshaped(self, shape: Sequence[int]) -> "Tensor":
        """The same elements in another shape.

        A reshape keeps the order of the elements, so a mark stays where the same number of blocks lie before
        it. An axis that is split grows in its outer part: there are more windows, not larger ones.
        """
        if prod(shape) != self.elements:
            raise ValueError(f"{format_shape(self.shape)} cannot be reshaped to {format_shape(shape)}")
        marks = []
        for mark in self.marks:
            before = prod(self.shape[: mark.axis]) * mark.outer
            axes = [axis for axis in range(len(shape)) if 0 < prod(shape[:axis]) <= before]
            if axes:
                marks.append(mark._replace(axis=axes[-1], outer=before / prod(shape[: axes[-1]])))
        return Tensor(tuple(shape), tuple(marks))


def broadcast(tensors: Sequence[Tensor]) -> Tensor:
    """The result of an element-wise operator, by NumPy's rules."""
    rank = max(tensor.rank for tensor in tensors)
    shape = [1] * rank
    marks: dict[int, Marks] = {}
    for tensor in tensors:
        offset = rank - tensor.rank
        for axis, extent in enumerate(tensor.shape, offset):
            if extent != 1 and shape[axis] not in (1, extent):
                raise ValueError(f"{' and '.join(format_shape(each.shape) for each in tensors)} do not match")
            shape[axis] = shape[axis] if extent == 1 else extent
        aligned = [mark._replace(axis=mark.axis + offset) for mark in tensor.marks]
        for mark in aligned:
            marks.setdefault(mark.axis, tuple(other for other in aligned if other.axis == mark.axis))
    return Tensor(tuple(shape), sum(marks.values(), ()))


def format_shape(shape: Sequence[object]) -> str:
    """As in `1x3x96x128`."""
    return "x".join(map(str, shape)) or "a scalar"
