"""A network as the kernels that a runtime launches, and as a fingerprint to compare networks by."""

from functools import lru_cache
from itertools import count
from typing import NamedTuple

import numpy as np
from numpy.typing import ArrayLike, NDArray

from embodied_ai_architect.estimation.estimate import Floats
from embodied_ai_architect.estimation.latency.costs import KINDS, Cost
from embodied_ai_architect.workload.layers import SCALED, Activation, Layers, Op
from embodied_ai_architect.workload.network import Network

Indexes = NDArray[np.intp]

# Input and output channels of common tiles, one for each cost of padding. The fit finds which a target has.
_TILES = ((32, 32), (64, 1), (1, 64), (1, 128))
_IMAGE_CHANNELS = 4
_LONG_REDUCTION = 256  # a patch embedding reads an image too, but is an ordinary matrix product
_TIMED_BY = (*SCALED, "growth", "op", "activation", "kernel", "weights", "calls", "residual")
_KIND_OF_OP = {
    Op.DEPTHWISE: Cost.DEPTHWISE,
    Op.GROUPED: Cost.GROUPED,
    Op.MATMUL: Cost.MATMUL,
    Op.ATTENTION: Cost.ATTENTION,
    Op.RECURRENT: Cost.DENSE,
    Op.POOL: Cost.POOL,
    Op.ELEMENTWISE: Cost.ELEMENTWISE,
    Op.ACTIVATION: Cost.ACTIVATION,
    Op.NORM: Cost.NORM,
    Op.SOFTMAX: Cost.SOFTMAX,
    Op.RESIZE: Cost.RESIZE,
    Op.CONCAT: Cost.COPY,
    Op.SLICE: Cost.COPY,
    Op.LAYOUT: Cost.LAYOUT,
    Op.SELECT: Cost.SELECT,
    Op.UNKNOWN: Cost.UNKNOWN,
}


class Shape(NamedTuple):
    """What does not depend on the input size, for each kernel."""

    kind: Indexes
    product: Floats  # 1 where it multiplies and accumulates
    smooth: Floats  # 1 where it ends in a smooth activation
    padding: Floats  # (tiles, kernels): MACs on padded channels for each real one
    weights: Floats
    calls: Floats
    total_weights: float
    identity: int  # the whole network's MACs at its own size
    fingerprint: Floats


class Kernels(NamedTuple):
    """A network at several sizes: arrays of (sizes, kernels), and of (sizes,) for the whole network."""

    shape: Shape
    macs: Floats
    work: Floats  # MACs, or the values read and written by a kernel that has none
    reduction: Floats
    inputs: Floats
    outputs: Floats
    row_values: Floats  # of the input rows that all the sliding windows hold
    port_values: Floats  # of the network's inputs and outputs

    def take(self, sizes: Indexes) -> "Kernels":
        """At some of the sizes, which may repeat."""
        return Kernels(self.shape, *(column[sizes] for column in self[1:]))

    def only(self, kernels: Indexes) -> "Kernels":
        """Some of the kernels. What belongs to the whole network stays."""
        *each, total_weights, identity, fingerprint = self.shape
        shape = Shape._make(
            (*(column.take(kernels, axis=-1) for column in each), total_weights, identity, fingerprint)
        )
        columns = (column.take(kernels, axis=1) for column in self[1:-2])
        return Kernels._make((shape, *columns, self.row_values, self.port_values))


def kernels_of(network: Network, heights: ArrayLike, widths: ArrayLike) -> Kernels:
    """The network's kernels at each of these sizes."""
    shape, layers = shape_of(network), network.layers(heights, widths)
    # A fused sum reads the skipped tensor, and nothing else that the product would not.
    inputs = np.where(layers.residual, 0, layers.inputs)
    window_rows = np.sqrt(layers.kernel) * (layers.op <= Op.GROUPED)
    row_values = np.sqrt(inputs * layers.reduction * layers.groups / layers.kernel.clip(1)) @ window_rows
    return Kernels(
        shape,
        layers.macs,
        np.where(shape.product, layers.macs, inputs + layers.outputs),
        layers.reduction,
        inputs,
        layers.outputs,
        row_values,
        network.input_elements(heights, widths) + network.output_elements(heights, widths),
    )


@lru_cache(256)
def shape_of(network: Network) -> Shape:
    """Sort the network's layers into kinds of kernel, as they are at its own size."""
    layers = network.at()
    kind = _kinds(layers)
    product = (layers.op <= Op.RECURRENT).astype(np.float64)
    smooth = (layers.activation == Activation.SMOOTH).astype(np.float64)
    tiled = np.isin(kind, (Cost.CONV_3X3, Cost.CONV, Cost.POINTWISE, Cost.GROUPED, Cost.MATMUL))
    ins, outs = layers.reduction[0] / layers.kernel.clip(1), layers.channels[0] / layers.groups[0].clip(1)
    padding = (
        np.array([_filled(ins, tile_in) * _filled(outs, tile_out) - 1 for tile_in, tile_out in _TILES])
        * tiled
    )
    fingerprint = _fingerprint(kind, smooth, layers.weights)
    whole = float(layers.weights.sum()), round(float(layers.macs.sum())), fingerprint
    return Shape(kind, product, smooth, padding, layers.weights, layers.calls, *whole)


@lru_cache(256)
def repeats_of(network: Network) -> tuple[Indexes, Floats]:
    """One of each set of kernels that take the same time at every size, and how many each stands for."""
    rows, kind = network.rows, shape_of(network).kind
    table = np.column_stack([kind, *(rows[name] for name in _TIMED_BY)])
    firsts: dict[bytes, int] = {}
    counts = np.bincount(np.fromiter(map(firsts.setdefault, map(bytes, table), count()), np.intp))
    return np.flatnonzero(counts), counts[counts > 0].astype(np.float64)


def similarity(fingerprints: Floats, others: Floats) -> Floats:
    """exp(-distance) between each fingerprint and each of the others: 1 for the same network."""
    result: Floats = np.exp(-np.linalg.norm(fingerprints[..., None, :] - others, axis=-1))
    return result


def _kinds(layers: Layers) -> Indexes:
    kind = np.array([_KIND_OF_OP.get(op, Cost.CONV) for op in Op], np.intp)[layers.op]
    conv, reduction = layers.op == Op.CONV, layers.reduction[0]
    kind[conv & (layers.kernel == 9) & (layers.stride == 1)] = Cost.CONV_3X3
    kind[conv & (layers.kernel == 1)] = Cost.POINTWISE
    kind[conv & (reduction <= _IMAGE_CHANNELS * layers.kernel) & (reduction < _LONG_REDUCTION)] = Cost.STEM
    kind[(conv | (layers.op == Op.MATMUL)) & (layers.pixels[0] <= layers.calls)] = Cost.DENSE
    kind[layers.residual] = Cost.RESIDUAL
    kind[layers.tail & (layers.op > Op.RECURRENT) & (layers.op < Op.SELECT)] = Cost.DECODE
    return kind


def _filled(channels: Floats, tile: int) -> Floats:
    """Channels rounded up to whole tiles, over the channels themselves."""
    channels = channels.clip(1)
    tiles: Floats = np.ceil(channels / tile)
    return tiles * tile / channels


def _fingerprint(kind: Indexes, smooth: Floats, weights: Floats) -> Floats:
    """The mix of kernels and the log of the weight count, scaled so that a family lies within about 0.7."""
    shares = np.append(np.bincount(kind, minlength=KINDS), smooth.sum()) / max(len(kind), 1)
    return np.append(1.5 * np.sqrt(shares), 0.15 * np.log1p(weights.sum())).round(3)
