"""Weights that a graph lists as inputs, as one exported without its parameters does."""

from dataclasses import replace
from functools import lru_cache

from embodied_ai_architect.workload.onnx_import.graph import OnnxModel, stored

# Operators whose every input but the first is learned.
_WEIGHTED = frozenset({
    "BatchNormalization", "Conv", "ConvTranspose", "Gemm", "GroupNormalization", "InstanceNormalization",
    "LayerNormalization", "PRelu", "RMSNormalization",
})  # fmt: skip
_RECURRENT = ("GRU", "LSTM", "RNN")


@lru_cache(maxsize=16)
def with_weights_stored(model: OnnxModel, named: frozenset[str]) -> OnnxModel:
    """The model with such inputs as constants, but for the first input and those that the user `named`."""
    graph = model.graph
    fixed = {
        info.name: tuple(map(int, info.shape))
        for info in graph.inputs[1:]
        if info.shape and info.name not in named and all(isinstance(each, int) for each in info.shape)
    }
    learned = {name for node in graph.nodes if node.op in _WEIGHTED for name in node.inputs[1:]}
    learned |= {name for node in graph.nodes if node.op in _RECURRENT for name in node.inputs[1:4]}
    if not learned & fixed.keys():
        return model
    # In such a graph, a vector is a bias, and a matrix that is multiplied or transposed is a weight.
    matrices = {
        name for node in graph.nodes if node.op in ("MatMul", "Transpose") for name in node.inputs[-1:]
    }
    weights = {
        name: stored(shape)
        for name, shape in fixed.items()
        if name in learned or len(shape) == 1 or (name in matrices and len(shape) == 2)
    }
    inputs = [info for info in graph.inputs if info.name not in weights]
    return replace(model, graph=graph._replace(inputs=inputs, initializers=graph.initializers | weights))
