"""Constants, and the arithmetic on shapes that exporters leave in a graph, worked out with NumPy."""

from collections.abc import Callable
from functools import partial, reduce
from math import ceil

import numpy as np
from numpy.typing import ArrayLike

from embodied_ai_architect.workload.layers import Op
from embodied_ai_architect.workload.onnx_import.graph import DTYPES
from embodied_ai_architect.workload.onnx_import.layout import slices
from embodied_ai_architect.workload.onnx_import.step import Rule, Step
from embodied_ai_architect.workload.onnx_import.tensors import MAX_VALUE_ELEMENTS, Array, Tensor


def known(value: ArrayLike) -> Tensor:
    """A constant with this value."""
    array = np.asarray(value)
    return Tensor(array.shape, value=array, constant=True)


def fold(step: Step) -> None:
    """Give the outputs their values, if they are small and those of all inputs are known."""
    evaluate = _EVALUATE.get(step.op)
    wanted = all(output.elements <= MAX_VALUE_ELEMENTS for output in step.outputs)
    if evaluate and wanted and all(tensor.value is not None for tensor in step.inputs):
        with np.errstate(all="ignore"):
            result = evaluate(step)
        for output, value in zip(
            step.outputs, result if isinstance(result, list) else [result], strict=False
        ):
            output.value = np.reshape(value, output.shape)


def _constant(step: Step) -> Tensor:
    (value,) = step.attributes.values()
    return value if isinstance(value, Tensor) else known(value)


def _shape(step: Step) -> Tensor:
    return known(np.array(step[0].shape[step.attributes.get("start") : step.attributes.get("end")], np.int64))


def _range(step: Step) -> Tensor:
    start, limit, delta = (step.value(index).item() for index in range(3))
    return Tensor((max(ceil((limit - start) / delta), 0),), constant=True)


def _arrays(step: Step) -> list[Array]:
    return [step.value(index) for index, tensor in enumerate(step.arguments) if tensor]


def _apply(function: np.ufunc, step: Step) -> Array:
    arrays = _arrays(step)
    result: Array = function(*arrays) if function.nin == 1 else reduce(function, arrays)
    return result


def _reduce(function: np.ufunc, step: Step) -> Array:
    result: Array = function.reduce(step.value(0), tuple(step.integers("axes", 1)) or None)
    return result


def _divide(step: Step) -> Array:
    """Integers divide towards zero."""
    result: Array = np.divide(step.value(0), step.value(1)).astype(step.value(0).dtype)
    return result


def _clip(step: Step) -> Array:
    low, high = (
        step.value(index) if step.optional(index) else step.attributes.get(name)
        for index, name in ((1, "min"), (2, "max"))
    )
    return np.clip(step.value(0), low, high)


def _slice(step: Step) -> Array:
    cuts = slices(step)
    return step.value(0)[tuple(cuts.get(axis, slice(None)) for axis in range(step[0].rank))]


def _split(step: Step) -> list[Array]:
    axis = step.attributes.get("axis", 0)
    return np.split(step.value(0), np.cumsum([output.shape[axis] for output in step.outputs]), axis)


def _fill(step: Step) -> Array:
    filler = step.attributes.get("value")
    return np.resize(filler.value if filler else np.float32(0), step.outputs[0].shape)


_UFUNCS: dict[str, np.ufunc] = {
    "Abs": np.abs, "Add": np.add, "And": np.logical_and, "Ceil": np.ceil, "Equal": np.equal,
    "Floor": np.floor, "Greater": np.greater, "GreaterOrEqual": np.greater_equal, "Less": np.less,
    "LessOrEqual": np.less_equal, "Max": np.maximum, "Min": np.minimum, "Mod": np.mod, "Mul": np.multiply,
    "Neg": np.negative, "Not": np.logical_not, "Or": np.logical_or, "Pow": np.power,
    "Reciprocal": np.reciprocal, "Round": np.rint, "Sign": np.sign, "Sqrt": np.sqrt, "Sub": np.subtract,
    "Sum": np.add, "Xor": np.logical_xor,
}  # fmt: skip
_REDUCERS: dict[str, np.ufunc] = {"Max": np.maximum, "Min": np.minimum, "Prod": np.multiply, "Sum": np.add}

_EVALUATE: dict[str, Callable[[Step], Array | list[Array]]] = {
    **{name: partial(_apply, function) for name, function in _UFUNCS.items()},
    **{f"Reduce{name}": partial(_reduce, function) for name, function in _REDUCERS.items()},
    **dict.fromkeys(("Flatten", "Identity", "Reshape", "Squeeze", "Unsqueeze"), lambda step: step.value(0)),
    "Cast": lambda step: step.value(0).astype(DTYPES.get(step.attributes["to"], "<f4")),
    "CastLike": lambda step: step.value(0).astype(step.value(1).dtype),
    "Clip": _clip,
    "Concat": lambda step: np.concatenate(_arrays(step), step.attributes["axis"]),
    "ConstantOfShape": _fill,
    "Div": _divide,
    "Expand": lambda step: np.broadcast_to(step.value(0), step.outputs[0].shape),
    "Gather": lambda step: np.take(step.value(0), step.value(1), step.attributes.get("axis", 0)),
    "Range": lambda step: step.value(0) + step.value(2) * np.arange(step.outputs[0].elements),
    "Slice": _slice,
    "Split": _split,
    "Tile": lambda step: np.tile(step.value(0), step.value(1)),
    "Transpose": lambda step: step.value(0).transpose(step.attributes.get("perm")),
    "Where": lambda step: np.where(step.value(0), step.value(1), step.value(2)),
}

RULES: dict[str, tuple[Op | None, Rule]] = {
    "Constant": (None, _constant),
    "Shape": (None, _shape),
    "Size": (None, lambda step: known(step[0].elements)),
    "SequenceLength": (None, lambda step: known(len(step[0].items))),
    "Range": (None, _range),
    "ConstantOfShape": (None, lambda step: Tensor(tuple(step.integers("shape", 0)), constant=True)),
    **dict.fromkeys(
        ("RandomNormal", "RandomUniform"), (None, lambda step: Tensor(tuple(step.attributes["shape"])))
    ),
}
