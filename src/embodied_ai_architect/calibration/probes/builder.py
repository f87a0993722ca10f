"""Builds a weightless ONNX graph, operator by operator, in the forms that exporters write."""

from collections.abc import Sequence
from typing import NamedTuple

import numpy as np
from onnx import ModelProto, NodeProto, TensorProto, helper, numpy_helper

from embodied_ai_architect.calibration.graphs import weightless

_OPSET, _IR_VERSION = 17, 8


class Map(NamedTuple):
    """A square feature map, be it laid out as an image or as tokens."""

    name: str
    channels: int
    side: int


class Builder:
    """A graph in the making. Each method adds operators and returns their result."""

    def __init__(self, side: int) -> None:
        self.image = Map("image", 3, side)
        self._nodes: list[NodeProto] = []
        self._tensors: list[TensorProto] = []

    def model(self, outputs: Sequence[Map]) -> ModelProto:
        shape = (1, 3, self.image.side, self.image.side)
        graph = helper.make_graph(
            self._nodes,
            "probe",
            [helper.make_tensor_value_info(self.image.name, TensorProto.FLOAT, shape)],
            [helper.make_tensor_value_info(output.name, TensorProto.FLOAT, None) for output in outputs],
            self._tensors,
        )
        return helper.make_model(
            graph, opset_imports=[helper.make_opsetid("", _OPSET)], ir_version=_IR_VERSION
        )

    def op(self, kind: str, x: Map, *others: Map | str, **attributes: int | str | Sequence[int]) -> Map:
        """An operator whose result is shaped like its first input, until the caller says otherwise."""
        name = f"n{len(self._nodes)}"
        inputs = [each if isinstance(each, str) else each.name for each in (x, *others)]
        self._nodes.append(helper.make_node(kind, inputs, [name], None, None, None, None, **attributes))
        return x._replace(name=name)

    def weights(self, *dims: int) -> str:
        self._tensors.append(weightless(f"w{len(self._tensors)}", dims))
        return self._tensors[-1].name

    def constant(self, value: float | Sequence[float]) -> str:
        array = np.array(value)
        array = array.astype(np.int64 if array.dtype.kind == "i" else np.float32)
        self._tensors.append(numpy_helper.from_array(array, f"c{len(self._tensors)}"))
        return self._tensors[-1].name

    def activate(self, x: Map, kind: str) -> Map:
        match kind:
            case "":
                return x
            case "relu6":
                return self.op("Clip", x, self.constant(0.0), self.constant(6.0))
            case "silu":
                return self.op("Mul", x, self.op("Sigmoid", x))
            case "gelu":
                erf = self.op("Erf", self.op("Div", x, self.constant(2**0.5)))
                gated = self.op("Mul", x, self.op("Add", erf, self.constant(1.0)))
                return self.op("Mul", gated, self.constant(0.5))
            case _:
                return self.op(kind, x)

    def conv(
        self, x: Map, channels: int, kernel: int = 1, stride: int = 1, act: str = "", groups: int = 1
    ) -> Map:
        """Padded to keep the size, unless it cuts the image into patches."""
        pad = 0 if kernel == stride else kernel // 2
        filters = self.weights(channels, x.channels // groups, kernel, kernel)
        y = self.op("Conv", x, filters, self.weights(channels), group=groups, **_window(kernel, stride, pad))
        return self.activate(Map(y.name, channels, (x.side + 2 * pad - kernel) // stride + 1), act)

    def depthwise(self, x: Map, kernel: int = 3, stride: int = 1, act: str = "") -> Map:
        return self.conv(x, x.channels, kernel, stride, act, x.channels)

    def pool(self, x: Map, kernel: int, stride: int, kind: str = "MaxPool") -> Map:
        pad = (kernel - 1) // 2
        y = self.op(kind, x, **_window(kernel, stride, pad))
        return y._replace(side=(x.side + 2 * pad - kernel) // stride + 1)

    def mean(self, x: Map) -> Map:
        return self.op("GlobalAveragePool", x)._replace(side=1)

    def upsample(self, x: Map, side: int, mode: str = "nearest") -> Map:
        sizes = self.constant([1, x.channels, side, side])
        return self.op("Resize", x, "", "", sizes, mode=mode)._replace(side=side)

    def concat(self, *maps: Map) -> Map:
        return self.op("Concat", *maps, axis=1)._replace(channels=sum(each.channels for each in maps))

    def split(self, x: Map, parts: int, axis: int = 1) -> list[Map]:
        names = [f"n{len(self._nodes)}_{part}" for part in range(parts)]
        self._nodes.append(helper.make_node("Split", [x.name], names, axis=axis))
        return [Map(name, x.channels // parts, x.side) for name in names]

    def reshape(self, x: Map, *shape: int) -> Map:
        return self.op("Reshape", x, self.constant(shape))

    def transpose(self, x: Map, *axes: int) -> Map:
        return self.op("Transpose", x, perm=axes)

    def batch_norm(self, x: Map) -> Map:
        return self.op("BatchNormalization", x, *(self.weights(x.channels) for _ in range(4)))

    def layer_norm(self, x: Map) -> Map:
        return self.op("LayerNormalization", x, self.weights(x.channels), self.weights(x.channels), axis=-1)

    def linear(self, x: Map, channels: int, act: str = "") -> Map:
        """On channels that come last."""
        product = self.op("MatMul", x, self.weights(x.channels, channels))
        return self.activate(self.op("Add", product, self.weights(channels))._replace(channels=channels), act)

    def dense(self, x: Map, channels: int, act: str = "") -> Map:
        """On the whole map as one row."""
        filters = self.weights(channels, x.channels * x.side**2)
        y = self.op("Gemm", self.op("Flatten", x), filters, self.weights(channels), transB=1)
        return self.activate(Map(y.name, channels, 1), act)

    def to_tokens(self, x: Map) -> Map:
        return self.transpose(self.reshape(x, 1, x.channels, -1), 0, 2, 1)

    def to_image(self, x: Map) -> Map:
        return self.reshape(self.transpose(x, 0, 2, 1), 1, x.channels, x.side, x.side)


def _window(kernel: int, stride: int, pad: int) -> dict[str, list[int]]:
    return {"kernel_shape": [kernel] * 2, "strides": [stride] * 2, "pads": [pad] * 4}
