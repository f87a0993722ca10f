"""Reads an ONNX file into a network. Nothing in the file is run, and no other file is opened."""

import mmap
from collections import ChainMap
from functools import lru_cache
from pathlib import Path

from embodied_ai_architect.base.errors import InputError
from embodied_ai_architect.specs.tasks import Size
from embodied_ai_architect.workload.network import Network
from embodied_ai_architect.workload.onnx_import.graph import OnnxModel, decode_model
from embodied_ai_architect.workload.onnx_import.inputs import (
    InputShapes,
    bind_inputs,
    mark_images,
    name_extents,
)
from embodied_ai_architect.workload.onnx_import.step import Step
from embodied_ai_architect.workload.onnx_import.tabulation import Tabulation
from embodied_ai_architect.workload.onnx_import.tensors import Shape
from embodied_ai_architect.workload.onnx_import.tracer import Tracer
from embodied_ai_architect.workload.onnx_import.weights import with_weights_stored
from embodied_ai_architect.workload.onnx_import.wire import MalformedMessage

_PYTORCH = (
    "a PyTorch file, which is never loaded because it can run code. "
    "Export it to ONNX with torch.onnx.export, or with `yolo export format=onnx`"
)
_TENSORFLOW = "a TensorFlow or Keras file. Convert it with tf2onnx"
_COMPILED = "compiled for one device. Use the ONNX file that it was built from"
_OTHER_FORMATS = {
    **dict.fromkeys((".pt", ".pth", ".ckpt", ".pkl", ".pt2", ".torchscript"), _PYTORCH),
    **dict.fromkeys((".tflite", ".h5", ".keras"), _TENSORFLOW),
    **dict.fromkeys((".engine", ".plan", ".trt", ".hef", ".rknn", ".dlc", ".blob", ".ort"), _COMPILED),
    ".safetensors": "weights without a graph. Export the model to ONNX",
}
_SIGNATURES = (
    (0, b"PK\x03\x04", f"a zip archive: unpack it. Or it is {_PYTORCH}"),
    (0, b"\x80", _PYTORCH),
    (4, b"TFL3", _TENSORFLOW),
    (0, b"\x89HDF", _TENSORFLOW),
    (0, b"\x1f\x8b", "compressed with gzip. Unpack it"),
    (0, b"version https://git-lfs", "a Git LFS pointer. Fetch the model with `git lfs pull`"),
    (0, b"<", "a web page or XML. Download the model itself"),
)
_SMALLEST_PATCH_PX = 8


def import_onnx(path: Path, input_shapes: InputShapes | None = None, size: Size | None = None) -> Network:
    """The graph in the file as a layer table, which is kept until the file changes.

    `input_shapes` fixes dynamic inputs by name, and `size` any dynamic height and width that remain.
    """
    model = with_weights_stored(read_model(path), frozenset(input_shapes or ()))
    try:
        shapes = bind_inputs(model.graph.inputs, input_shapes or {}, size)
        return _network(path.stem, model, shapes)
    except InputError as error:
        raise InputError(f"{path}: {error}") from error


def read_model(path: Path) -> OnnxModel:
    """The file's graph, without its weights."""
    if advice := _OTHER_FORMATS.get(path.suffix.lower()):
        raise InputError(f"{path} is not ONNX: it is {advice}.")
    try:
        status = path.stat()
        if not (path.is_file() and status.st_size):
            raise InputError(f"{path} is {'empty' if path.is_file() else 'not a file'}. Give an ONNX file.")
        return _decode_file(path, status.st_ino, status.st_mtime_ns, status.st_size)
    except OSError as error:
        raise InputError(f"Cannot read {path}: {error.strerror}.") from error


@lru_cache(maxsize=16)
def _decode_file(path: Path, *_version: int) -> OnnxModel:
    with path.open("rb") as file:
        data = memoryview(mmap.mmap(file.fileno(), 0, access=mmap.ACCESS_READ))
    for offset, signature, advice in _SIGNATURES:
        if data[offset : offset + len(signature)] == signature:
            raise InputError(f"{path} is not ONNX: it is {advice}.")
    try:
        return decode_model(data)
    except MalformedMessage as error:
        raise InputError(
            f"{path} is truncated, damaged or not ONNX: {error}. Copy or export it again."
        ) from error
    except InputError as error:
        raise InputError(f"{path}: {error}") from error


@lru_cache(maxsize=256)
def _network(name: str, model: OnnxModel, shapes: tuple[Shape, ...]) -> Network:
    graph = model.graph
    inputs, size = mark_images(shapes)
    tracer = Tracer(model, name_extents(graph.inputs, shapes))
    outputs = tracer.run(graph, inputs, ChainMap(), {})
    table = Tabulation(tracer.steps, outputs)
    rows = table.rows()
    if not len(rows):
        raise InputError("its graph computes nothing from its inputs.")
    batch = max((tensor.shape[0] for tensor in inputs if tensor.marks and tensor.rank > 3), default=1)
    batching = [f"One run takes a batch of {batch} images; the figures are for all of them."] * (batch > 1)
    return Network(
        name=name,
        size=size,
        stride=_stride(tracer.steps),
        params=table.params(),
        inputs=tuple(
            table.port(info.name, tensor) for info, tensor in zip(graph.inputs, inputs, strict=True)
        ),
        outputs=tuple(
            table.port(info.name, tensor) for info, tensor in zip(graph.outputs, outputs, strict=True)
        ),
        operators=tuple(sorted(tracer.operators)),
        unknown_ops=tuple(sorted(tracer.unknown_ops)),
        caveats=tuple(dict.fromkeys(batching + tracer.caveats)),
        rows=rows,
        steps=table.steps(),
    )


def _stride(steps: list[Step]) -> int:
    """A vision transformer's patch; otherwise the input pixels to a cell of the coarsest feature map."""
    products = [step.product for step in steps if step.product]
    if products and products[0].stride >= _SMALLEST_PATCH_PX:
        return products[0].stride
    return max([1, *(round(mark.step) for product in products for mark in product.pixels.marks)])
