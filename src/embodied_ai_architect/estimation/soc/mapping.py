"""A network on a KPU, kernel by kernel: cycles on the array, and bytes through SRAM and DRAM.

Designs come in as columns, (designs, 1), and results go out as (designs, kernels).
"""

from functools import lru_cache
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from embodied_ai_architect.estimation.estimate import Floats
from embodied_ai_architect.specs.tasks import Size
from embodied_ai_architect.workload.layers import Codes, Op
from embodied_ai_architect.workload.network import Network

# The architecture. These are choices, typical of published NPUs, and none is fitted.
TILE_MACS = 1024  # a larger array is made of 32 x 32 tiles
_MACS_PER_VECTOR_LANE = 32
_ACCUMULATOR_PIXELS = 64  # that pass a set of weights before the next is loaded
_MOST_STAGING_BYTES = 2**19
_VECTOR_PASSES = {Op.NORM: 3, Op.SOFTMAX: 4, Op.SELECT: 4, Op.UNKNOWN: 4}


class Kernels(NamedTuple):
    """What the KPU launches: the layers, with residual sums fused and joins and splits done by address."""

    layer: NDArray[np.intp]  # the row of the network's table
    op: Codes
    pixels: Floats
    channels: Floats
    reduction: Floats
    groups: Floats
    window: Floats  # the width of the filter
    calls: Floats
    weights: Floats
    inputs: Floats
    activations: Floats  # elements read and written
    ports: Floats  # those of them that the host hands over or gets back
    vector_ops: Floats
    macs: Floats
    peak_activations: float


@lru_cache(256)
def kernels_of(network: Network, size: Size | None) -> Kernels:
    """The network's kernels at this input size, or at its own."""
    size = size or network.size
    layers = network.at(size)
    pixels, channels, reduction, groups = (
        column[0] for column in (layers.pixels, layers.channels, layers.reduction, layers.groups)
    )
    is_product, outputs = layers.op <= Op.RECURRENT, layers.outputs[0]
    # A strided 1x1 convolution skips most of its input.
    inputs = np.minimum(
        layers.inputs[0], np.where(layers.weights * reduction, pixels * reduction * groups, np.inf)
    )
    producer = np.maximum.accumulate(np.where(is_product, np.arange(len(is_product)), 0))
    addends = np.bincount(producer, outputs * layers.residual, len(producer))
    passes = np.array([_VECTOR_PASSES.get(op, 1) for op in Op])[layers.op]
    vector_ops = np.where(is_product, outputs, passes * np.maximum(inputs, outputs))

    rows = np.flatnonzero(~layers.residual & ~np.isin(layers.op, (Op.CONCAT, Op.SLICE)))
    ports = np.zeros(len(rows))
    ports[:1] += network.input_elements(*size)
    ports[-1:] += network.output_elements(*size)
    return Kernels(
        layer=rows,
        op=layers.op[rows],
        pixels=pixels[rows],
        channels=channels[rows],
        reduction=reduction[rows],
        groups=np.maximum(groups[rows], 1),
        window=np.sqrt(np.maximum(layers.kernel[rows], 1)),
        calls=layers.calls[rows],
        weights=layers.weights[rows],
        inputs=inputs[rows],
        activations=np.maximum((inputs + outputs + addends)[rows], 1),
        ports=ports,
        vector_ops=vector_ops[rows],
        macs=layers.macs[0, rows],
        peak_activations=float(network.peak_activation_elements(*size)[0]),
    )


def tile_shape(macs: Floats) -> tuple[Floats, Floats]:
    """A tile's rows, along the reduction, and columns, along the output channels. They double in turn."""
    doublings, rest = np.divmod(np.log2(np.minimum(macs, TILE_MACS)), 2)
    return 2 ** (doublings + np.minimum(rest, 1)), 2 ** (doublings + np.maximum(rest - 1, 0))


def array_work(kernels: Kernels, macs: Floats) -> tuple[Floats, Floats]:
    """Cycles of arithmetic, and the values that pass between the SRAM and the array.

    A tile takes ceil(reduction / rows) * ceil(channels / columns) cycles for a pixel. It is fed one row of
    inputs a cycle, each used across the filter's width, which holds back depthwise and grouped layers.
    Tiles share out the outputs but never split one sum. The vector unit works alongside.
    """
    rows, columns = tile_shape(macs)
    depth = np.ceil(kernels.reduction / rows)
    feed = kernels.reduction * kernels.groups / kernels.window
    blocks = np.ceil(kernels.channels / columns)
    tile_cycles = kernels.pixels * np.maximum(depth * blocks, feed / rows)
    array_cycles = np.maximum(tile_cycles / np.maximum(macs / TILE_MACS, 1), depth * kernels.calls)
    vector_cycles = kernels.vector_ops / np.maximum(macs / _MACS_PER_VECTOR_LANE, 1)

    streamed = kernels.pixels * np.maximum(kernels.reduction * blocks, feed)
    loaded = kernels.reduction * kernels.channels * np.ceil(kernels.pixels / _ACCUMULATOR_PIXELS)
    return np.maximum(array_cycles, vector_cycles), streamed + loaded + kernels.activations


def resident_share(kernels: Kernels, sram_bytes: Floats, value_bytes: Floats) -> Floats:
    """The share of the weights that stays in SRAM from frame to frame, in the room that activations leave."""
    spare = _room(sram_bytes) / value_bytes - kernels.peak_activations
    return np.asarray(np.clip(spare / max(kernels.weights.sum(), 1), 0, 1))


def dram_bytes(kernels: Kernels, sram_bytes: Floats, value_bytes: Floats) -> Floats:
    """Traffic to and from DRAM in a steady stream of frames.

    Activations spill where they outgrow the room for them, and weights are fetched unless resident. Two
    operands, each double-buffered, give a tile a buffer B of a quarter of the SRAM. When neither the weights
    W nor the inputs I fit in it, one of them is read again for each part of the other:
    min(I * (ceil(W / B) - 1), W * (ceil(I / B) - 1)), group by group.
    """
    spilled = np.maximum(kernels.activations - _room(sram_bytes) / value_bytes * kernels.calls, kernels.ports)
    buffer = sram_bytes / 4 / value_bytes
    weight_parts = np.maximum(np.ceil(kernels.weights / kernels.groups / buffer), 1)
    input_parts = np.maximum(np.ceil(kernels.inputs / kernels.calls / kernels.groups / buffer), 1)
    reread = np.minimum(
        kernels.inputs * (weight_parts - 1), kernels.weights * kernels.calls * (input_parts - 1)
    )
    # A loop's body fetches its weights on every trip unless they fit.
    fetched = kernels.weights * np.where(weight_parts > 1, kernels.calls, 1) + reread
    moved: Floats = spilled + fetched * (1 - resident_share(kernels, sram_bytes, value_bytes))
    return moved * value_bytes


def _room(sram_bytes: Floats) -> Floats:
    """What keeps whole tensors, once half the SRAM, up to a limit, stages tiles in flight."""
    return sram_bytes - np.minimum(sram_bytes / 2, _MOST_STAGING_BYTES)
