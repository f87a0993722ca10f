"""ONNX graphs to time. Speed does not depend on the weights, so random ones stand in for absent ones.

`python -m embodied_ai_architect.calibration.graphs FILE...` packs the graphs of catalogue networks.
"""

import lzma
import math
import sys
from collections import defaultdict
from collections.abc import Iterator
from functools import cache
from pathlib import Path

import numpy as np
import onnx
from google.protobuf.message import DecodeError
from numpy.typing import NDArray
from onnx import GraphProto, ModelProto, TensorProto

from embodied_ai_architect.base.errors import InputError
from embodied_ai_architect.base.files import home, write_file
from embodied_ai_architect.knowledge.networks import table_path
from embodied_ai_architect.knowledge.store import PACKAGE_DATA

_GRAPHS = PACKAGE_DATA / "graphs"
_MOST_BYTES = 2**31 - 2**26  # a protocol buffer holds 2 GiB
_MOST_SETTINGS = 8  # floats in a tensor that may steer an operator, as the scales of a resize do


def catalogue_graph(model_id: str) -> ModelProto:
    """The graph of a shipped network, without weights."""
    path = _GRAPHS / f"{model_id}.onnx.xz"
    if table_path(home(), model_id).exists() or not path.exists():
        raise InputError(f"Only the layer table of {model_id} is kept, which cannot run. Give its ONNX file.")
    return onnx.load_from_string(lzma.decompress(path.read_bytes()))


def read_graph(path: Path) -> ModelProto:
    """The file alone, without any weights that it keeps in other files."""
    try:
        return onnx.load(path, format="protobuf", load_external_data=False)
    except DecodeError as error:
        raise InputError(f"{path} is damaged: {error}. Copy or export it again.") from error


def lacks_weights(model: ModelProto, folder: Path) -> bool:
    """Whether the graph keeps weights in a file that is not in the folder."""
    entries = (entry for tensor in _absent(model.graph) for entry in tensor.external_data)
    return not all((folder / entry.value).is_file() for entry in entries if entry.key == "location")


def with_random_weights(model: ModelProto) -> bytes:
    """The model as a file's content, with values for every tensor that it keeps elsewhere."""
    filled = ModelProto()
    filled.CopyFrom(model)
    tensors = list(_absent(filled.graph))
    kinds = [onnx.helper.tensor_dtype_to_np_dtype(tensor.data_type) for tensor in tensors]
    if sum(math.prod(t.dims) * kind.itemsize for t, kind in zip(tensors, kinds, strict=True)) > _MOST_BYTES:
        raise InputError("The network has over 2 GB of weights. Put its weight file beside it.")
    for tensor, kind in zip(tensors, kinds, strict=True):
        tensor.raw_data = _random_values(tuple(tensor.dims)).astype(kind, copy=False).tobytes()
        tensor.data_location = TensorProto.DEFAULT
        del tensor.external_data[:]
    return filled.SerializeToString()


def weightless(name: str, dims: tuple[int, ...]) -> TensorProto:
    """A float tensor whose values are absent."""
    tensor = TensorProto(
        name=name, dims=dims, data_type=TensorProto.FLOAT, data_location=TensorProto.EXTERNAL
    )
    tensor.external_data.add(key="location", value="weights")
    return tensor


def pack(path: Path) -> None:
    """Ship a file's operators and shapes: not its weights, and not its names."""
    model = read_graph(path)
    graph = model.graph
    names: dict[str, str] = defaultdict(lambda: f"t{len(names)}")
    names.update({"": ""} | {port.name: port.name for port in (*graph.input, *graph.output)})
    for node in graph.node:
        node.ClearField("name")
        node.input[:], node.output[:] = [names[n] for n in node.input], [names[n] for n in node.output]
    for tensor in graph.initializer:
        tensor.name = names[tensor.name]
        is_large = tensor.data_type == TensorProto.FLOAT and math.prod(tensor.dims) > _MOST_SETTINGS
        if is_large or tensor.external_data:
            tensor.CopyFrom(weightless(tensor.name, tuple(tensor.dims)))
    graph.ClearField("value_info")
    write_file(_GRAPHS / f"{path.name}.xz", lzma.compress(model.SerializeToString()))


def _absent(graph: GraphProto) -> Iterator[TensorProto]:
    yield from (tensor for tensor in graph.initializer if tensor.data_location == TensorProto.EXTERNAL)
    for attribute in (attribute for node in graph.node for attribute in node.attribute):
        if attribute.t.data_location == TensorProto.EXTERNAL:
            yield attribute.t
        if attribute.HasField("g"):
            yield from _absent(attribute.g)


def _random_values(dims: tuple[int, ...]) -> NDArray[np.float32]:
    """Filters scaled to keep activations near 1; vectors positive, since they may be variances."""
    values = np.resize(_noise(), math.prod(dims))
    if len(dims) < 2:
        return (np.abs(values) / 2 + 0.1).astype(np.float32, copy=False)
    return values / np.float32(max(math.prod(dims[1:]) if len(dims) > 2 else max(dims), 1) ** 0.5)


@cache
def _noise() -> NDArray[np.float32]:
    return np.random.default_rng(0).uniform(-1, 1, 65_537).astype(np.float32)


if __name__ == "__main__":
    for argument in sys.argv[1:]:
        pack(Path(argument))
