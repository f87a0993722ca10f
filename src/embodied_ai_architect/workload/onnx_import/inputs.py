"""The shapes of a graph's inputs, from the file and from the user, and which of their axes are an image's."""

import re
from collections.abc import Mapping, Sequence

from embodied_ai_architect.base.errors import InputError
from embodied_ai_architect.specs.tasks import Size
from embodied_ai_architect.workload.onnx_import.graph import Declared
from embodied_ai_architect.workload.onnx_import.tensors import Mark, Shape, Tensor, format_shape

InputShapes = Mapping[str, Sequence[int]]

_MOST_COLOURS = 4
_EXAMPLE_PX = 224
_LENGTH_NAME = re.compile(r"seq|time|len|token|step|frame|point|pillar|voxel|node|^t$", re.IGNORECASE)


def parse_input_shapes(texts: Sequence[str]) -> dict[str, Shape]:
    """`NAME=1x3x96x128`, any number of times. A graph's only input needs no name."""
    shapes = {}
    for text in (part for each in texts for part in each.split(";")):
        name, _, extents = text.rpartition("=")
        if not re.fullmatch(r"[1-9][0-9]{0,8}(\s*[xX\u00d7,]\s*[1-9][0-9]{0,8})*", extents.strip(" []()")):
            raise InputError(f"{text!r} is not an input shape. Write it as NAME=1x3x96x128.")
        if name.strip() in shapes:
            raise InputError(f"The shape of {name.strip() or 'the input'} is given twice.")
        shapes[name.strip()] = tuple(map(int, re.findall("[0-9]+", extents)))
    return shapes


def bind_inputs(declared: Sequence[Declared], given: InputShapes, size: Size | None) -> tuple[Shape, ...]:
    """Each input's shape. An extent with a name is the same in every input, and a dynamic batch is 1."""
    inputs = {info.name: info for info in declared}
    if len(inputs) == 1 and list(given) == [""]:
        given = {declared[0].name: given[""]}
    for name, shape in given.items():
        if name not in inputs:
            known = ", ".join(f"{info.name} ({_describe(info)})" for info in declared)
            problem = f"it has no input named {name!r}" if name else "name the input that the shape is for"
            raise InputError(f"{problem}. Its inputs: {known}.")
        _check_fit(inputs[name], shape)
    named = name_extents([inputs[name] for name in given], list(given.values()))
    return tuple(tuple(given.get(info.name) or _complete(info, named, size)) for info in declared)


def name_extents(declared: Sequence[Declared], shapes: Sequence[Sequence[int]]) -> dict[str, int]:
    """The value that these shapes give to each named extent."""
    return {
        name: extent
        for info, shape in zip(declared, shapes, strict=True)
        for name, extent in zip(info.shape or (), shape, strict=False)
        if isinstance(name, str) and name != "?"
    }


def mark_images(shapes: Sequence[Shape]) -> tuple[list[Tensor], Size]:
    """The inputs as tensors, and the size of the largest image among them, which the others follow."""
    sides = [[(axis, shape[axis]) for axis in _image_axes(shape)] for shape in shapes]
    sizes = [Size(*(extent for _, extent in each)) for each in sides if each]
    size = max(sizes, key=lambda each: each.height * each.width, default=Size(1, 1))
    return [
        Tensor(
            shape, tuple(Mark(axis, side, size[side] / extent) for side, (axis, extent) in enumerate(each))
        )
        for shape, each in zip(shapes, sides, strict=True)
    ], size


def _image_axes(shape: Shape) -> tuple[int, ...]:
    """Height and width, whether channels come first or last; nothing for a vector or a sequence."""
    rank = len(shape)
    if rank < 3:
        return ()
    if shape[-1] <= _MOST_COLOURS < min(shape[-3:-1]):
        return (rank - 3, rank - 2)
    is_image = (rank > 3 or shape[0] == 3) and min(shape[-2:]) > 1
    return (rank - 2, rank - 1) if is_image else ()


def _check_fit(info: Declared, shape: Sequence[int]) -> None:
    declared = shape if info.shape is None else info.shape
    pairs = zip(declared, shape, strict=False)
    if len(shape) != len(declared) or any(isinstance(old, int) and old != new for old, new in pairs):
        raise InputError(
            f"its input {info.name} is {_describe(info)}, which {format_shape(shape)} does not fit. "
            "Only dynamic extents can be chosen; for another image size, use `branes check --input-size`."
        )


def _complete(info: Declared, named: Mapping[str, int], size: Size | None) -> list[int]:
    extents = [named.get(each, 0) if isinstance(each, str) else each for each in info.shape or ()]
    unknown = [axis for axis, extent in enumerate(extents) if not extent]
    image_axes = _image_axes(tuple(extent or _EXAMPLE_PX for extent in extents))
    batches = [axis for axis, name in enumerate(info.shape or ()) if _is_batch(axis, str(name))]
    fill = dict.fromkeys(batches[-1:], 1) | dict(zip(image_axes, size or (0, 0), strict=False))
    if info.shape is None or not all(fill.get(axis) for axis in unknown):
        example = [extent or fill.get(axis) or _EXAMPLE_PX for axis, extent in enumerate(extents)]
        raise InputError(
            f"its input {info.name} has a dynamic size ({_describe(info)}). Give it to `branes model "
            f"inspect` or `add` as in --input-shape {info.name}={format_shape(example or [1, 3, 224, 224])}"
            + (", or to other commands as --input-size HxW." if set(unknown) <= fill.keys() else ".")
        )
    return [extent or fill[axis] for axis, extent in enumerate(extents)]


def _is_batch(axis: int, name: str) -> bool:
    """The first axis, unless its name says otherwise: a sequence or a point cloud may start there."""
    return "batch" in name.lower() or (axis == 0 and not _LENGTH_NAME.search(name))


def _describe(info: Declared) -> str:
    return "any shape" if info.shape is None else " x ".join(map(str, info.shape)) or "a scalar"
