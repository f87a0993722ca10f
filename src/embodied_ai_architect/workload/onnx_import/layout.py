"""Shapes of operators that rename, rearrange or pick elements, by the ONNX specification."""

from collections.abc import Sequence
from dataclasses import replace
from math import ceil, prod

from embodied_ai_architect.workload.layers import Op
from embodied_ai_architect.workload.onnx_import.step import Rule, Step
from embodied_ai_architect.workload.onnx_import.tensors import Tensor, broadcast, format_shape

MAX_PARTS = 10_000


def reshape(step: Step) -> Tensor:
    data, wanted = step[0], step.integers("shape", 1)
    if not step.attributes.get("allowzero"):
        wanted = [extent or data.shape[axis] for axis, extent in enumerate(wanted)]
    return data.reshaped([data.elements // -prod(wanted) if extent == -1 else extent for extent in wanted])


def flatten(step: Step) -> Tensor:
    data, axis = step[0], step.attributes.get("axis", 1)
    return data.reshaped((prod(data.shape[:axis]), prod(data.shape[axis:])))


def squeeze(step: Step) -> Tensor:
    ones = [axis for axis, extent in enumerate(step[0].shape) if extent == 1]
    return step[0].without(step.integers("axes", 1) or ones)


def unsqueeze(step: Step) -> Tensor:
    return with_new_axes(step[0], step.integers("axes", 1))


def transpose(step: Step) -> Tensor:
    data = step[0]
    order = step.attributes.get("perm", range(data.rank)[::-1])
    moving = [axis for axis in order if data.shape[axis] > 1]
    if moving == sorted(moving):
        step.kind = None
    return data.permuted(order)


def reorder(step: Step) -> Tensor:
    """Into or out of ONNX Runtime's blocks of channels. The way out drops their padding."""
    data, leaving = step[0], "channels" in step.attributes
    if leaving:
        data = data.resized({1: step.attributes["channels"]})
    turn = (0, 2, 3, 1) if leaving else (0, 3, 1, 2)
    return data.permuted(turn if step.attributes.get("channels_last") else range(data.rank))


def concat(step: Step) -> Tensor:
    return _joined(step.inputs, step.attributes["axis"])


def split(step: Step) -> list[Tensor]:
    data, count = step[0], step.output_count
    axis = data.axis(step.attributes.get("axis", 0))
    lengths = step.integers("split", 1) or _chunks(data.shape[axis], ceil(data.shape[axis] / count))
    return [_part(data, axis, length) for length in lengths]


def slices(step: Step) -> dict[int, slice]:
    """What a Slice takes of each axis that it cuts."""
    starts, ends = step.integers("starts", 1), step.integers("ends", 2)
    axes = step.integers("axes", 3) or range(len(starts))
    strides = step.integers("steps", 4) or [1] * len(starts)
    return {step[0].axis(axis): slice(*cut) for axis, *cut in zip(axes, starts, ends, strides, strict=True)}


def take_slice(step: Step) -> Tensor:
    data = step[0]
    for axis, cut in slices(step).items():
        data = _part(data, axis, len(range(data.shape[axis])[cut]), abs(cut.step))
    return data


def gather(step: Step) -> Tensor:
    data, indices = step[0], step[1]
    axis = data.axis(step.attributes.get("axis", 0))
    if indices.constant:
        step.kind = Op.SLICE
        if indices.rank == 1:
            return _part(data, axis, indices.elements)
    shape = data.shape[:axis] + indices.shape + data.shape[axis + 1 :]
    others = {old: old + (indices.rank - 1) * (old > axis) for old in range(data.rank) if old != axis}
    picked = indices.moved(shape, {old: old + axis for old in range(indices.rank)})
    return Tensor(shape, data.moved(shape, others).marks + picked.marks)


def gather_nd(step: Step) -> Tensor:
    data, indices = step[0], step[1]
    rest = data.shape[step.attributes.get("batch_dims", 0) + indices.shape[-1] :]
    return Tensor(indices.shape[:-1] + rest, indices.without([-1]).marks)


def pad(step: Step) -> Tensor:
    data, pads = step[0], step.integers("pads", 1)
    axes = [data.axis(axis) for axis in step.integers("axes", 3) or range(data.rank)]
    extents = {axis: data.shape[axis] + pads[at] + pads[at + len(axes)] for at, axis in enumerate(axes)}
    return data.resized(extents, dict.fromkeys(axes, 1))


def tile(step: Step) -> Tensor:
    repeats = step.integers("repeats", 1)
    return Tensor(tuple(map(prod, zip(step[0].shape, repeats, strict=True))), step[0].marks)


def expand(step: Step) -> Tensor:
    return broadcast([step[0], Tensor(tuple(step.integers("shape", 1)))])


def top_k(step: Step) -> Tensor:
    count = step.attributes.get("k") or step.integers("k", 1)[0]
    return step[0].resized({step[0].axis(step.attributes.get("axis", -1)): count})


def suppress_non_maxima(step: Step) -> Tensor:
    """The most boxes that can remain."""
    batch, classes, boxes = step[1].shape
    return Tensor((batch * classes * min([boxes, *step.integers("limit", 2)]), 3))


def compress(step: Step) -> Tensor:
    """The most that can remain."""
    data = step[0] if "axis" in step.attributes else step[0].reshaped([step[0].elements])
    return _part(data, data.axis(step.attributes.get("axis", 0)), step[1].elements)


def one_hot(step: Step) -> Tensor:
    axis = step.attributes.get("axis", -1)
    widened = with_new_axes(step[0], [axis])
    return widened.resized({widened.axis(axis): step.integers("depth", 1)[0]})


def split_to_sequence(step: Step) -> Tensor:
    data, given = step[0], step.optional(1)
    axis, lengths = data.axis(step.attributes.get("axis", 0)), step.integers("split", 1) or [1]
    lengths = lengths if given and given.rank else _chunks(data.shape[axis], lengths[0])
    items = [_part(data, axis, length) for length in lengths]
    keeps_axis = given or step.attributes.get("keepdims", 1)
    return _sequence(items if keeps_axis else [item.without([axis]) for item in items])


def concat_from_sequence(step: Step) -> Tensor:
    axis, items = step.attributes["axis"], step[0].items
    return _joined(
        [with_new_axes(item, [axis]) for item in items] if step.attributes.get("new_axis") else items, axis
    )


def _sequence(items: Sequence[Tensor]) -> Tensor:
    return Tensor((sum(item.elements for item in items),), items=tuple(items))


def _chunks(extent: int, length: int) -> list[int]:
    if extent > length * MAX_PARTS:
        raise ValueError(f"it makes more than the limit of {MAX_PARTS:,} parts")
    return [min(length, extent - start) for start in range(0, extent, length)]


def _part(data: Tensor, axis: int, length: int, stride: int = 1) -> Tensor:
    """A single element of an axis, such as a class token, stays single in a larger image."""
    return data.resized({axis: length}, {axis: stride} if length > 1 else {})


def _joined(tensors: Sequence[Tensor], axis: int) -> Tensor:
    """It grows as its largest growing part does."""
    parts = [tensor for tensor in tensors if tensor.elements] or tensors
    largest = max(parts, key=lambda tensor: (len(tensor.marks), tensor.elements))
    if len({part.without([axis]).shape for part in parts}) > 1:
        raise ValueError(f"{' and '.join(format_shape(part.shape) for part in parts)} cannot be joined")
    axis = largest.axis(axis)
    return largest.resized({axis: sum(part.shape[axis] for part in parts)}, {axis: 1})


def with_new_axes(data: Tensor, axes: Sequence[int]) -> Tensor:
    positions = range(data.rank + len(axes))
    kept = sorted(set(positions) - {positions[axis] for axis in axes})
    extents = dict(zip(kept, data.shape, strict=True))
    return data.moved([extents.get(axis, 1) for axis in positions], dict(enumerate(kept)))


RULES: dict[str, tuple[Op | None, Rule]] = {
    "Reshape": (None, reshape),
    "Flatten": (None, flatten),
    "Squeeze": (None, squeeze),
    "Unsqueeze": (None, unsqueeze),
    "Transpose": (Op.LAYOUT, transpose),
    "Pad": (Op.LAYOUT, pad),
    "Tile": (Op.LAYOUT, tile),
    "Expand": (Op.LAYOUT, expand),
    "Concat": (Op.CONCAT, concat),
    "Split": (Op.SLICE, split),
    "Slice": (Op.SLICE, take_slice),
    "Gather": (Op.SELECT, gather),
    "GatherElements": (Op.SELECT, lambda step: Tensor(step[1].shape, step[1].marks)),
    "GatherND": (Op.SELECT, gather_nd),
    "TopK": (Op.SELECT, top_k),
    "OneHot": (Op.SELECT, one_hot),
    "NonMaxSuppression": (Op.SELECT, suppress_non_maxima),
    "NonZero": (Op.SELECT, lambda step: Tensor((step[0].rank, step[0].elements))),
    "Compress": (Op.SELECT, compress),
    **dict.fromkeys(("ReorderInput", "ReorderOutput"), (Op.LAYOUT, reorder)),
    "SplitToSequence": (Op.SLICE, split_to_sequence),
    "SequenceAt": (None, lambda step: replace(step[0].items[step.integers("position", 1)[0]])),
    "SequenceEmpty": (None, lambda step: _sequence([])),
    "SequenceConstruct": (Op.CONCAT, lambda step: _sequence(step.inputs)),
    "SequenceInsert": (Op.CONCAT, lambda step: _sequence([*step[0].items, step[1]])),
    "ConcatFromSequence": (Op.CONCAT, concat_from_sequence),
}
