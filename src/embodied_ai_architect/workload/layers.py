"""What a layer is to a cost model: an operator class, a matrix product and the data that it moves."""

from enum import IntEnum
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

Floats = NDArray[np.float64]
Codes = NDArray[np.uint8]
Flags = NDArray[np.bool_]


class Op(IntEnum):
    """Classes of operators that hardware treats alike. Those up to RECURRENT multiply and accumulate."""

    CONV = 0
    DEPTHWISE = 1  # one input channel to a group
    GROUPED = 2
    TRANSPOSED_CONV = 3
    MATMUL = 4  # by weights
    ATTENTION = 5  # a product of two activations
    RECURRENT = 6
    POOL = 7  # and reductions
    ELEMENTWISE = 8
    ACTIVATION = 9  # one that no producer could take in
    NORM = 10
    SOFTMAX = 11
    RESIZE = 12
    CONCAT = 13
    SLICE = 14
    LAYOUT = 15  # transposes, padding, tiling
    SELECT = 16  # addressing by data: top-k, gather, grid sampling, non-maximum suppression
    UNKNOWN = 17


class Activation(IntEnum):
    """The non-linearity that ends a layer."""

    NONE = 0
    RELU = 1  # a clamp or a slope: ReLU, ReLU6, leaky ReLU
    SMOOTH = 2  # SiLU, GELU, sigmoid, and their hard forms


class Layers(NamedTuple):
    """A network at several input sizes.

    Each layer is `groups` products of a (pixels x reduction) by a (reduction x channels / groups) matrix.
    A layer that multiplies nothing has a reduction of 0.
    """

    # One value for each layer
    op: Codes
    activation: Codes
    kernel: Floats  # taps: 9 for 3x3
    stride: Floats
    weights: Floats
    calls: Floats  # runs in sequence, as of a loop body; the other figures are totals over them
    residual: Flags  # a sum that the convolution or matrix product before it could take in
    tail: Flags  # decoding, after the last learned layer on its path

    # (sizes, layers)
    pixels: Floats  # or tokens; of the input for a transposed convolution
    channels: Floats  # of the output, over all groups; times the taps for a transposed convolution
    reduction: Floats  # taps times the input channels of one group
    groups: Floats  # for attention, heads times windows
    inputs: Floats  # activation elements read
    outputs: Floats  # and written
    macs: Floats


# The columns of a table that change with the input size, each by the growth that `growth` names.
SCALED = ("pixels", "channels", "reduction", "groups", "inputs", "outputs")

ROW = np.dtype(
    [
        *((name, "<f8") for name in (*SCALED, "kernel", "stride", "weights", "calls")),
        ("growth", "<u2", len(SCALED)),
        ("last_use", "<u4"),  # the last row that reads this one's output
        ("op", "u1"),
        ("activation", "u1"),
        ("residual", "?"),
        ("tail", "?"),
        ("prunable_in", "?"),  # the width of the input is the designer's choice, not the task's
        ("prunable_out", "?"),
    ],
    align=True,
)
