"""Shapes of operators that slide over, shrink or enlarge feature maps, by the ONNX specification."""

from collections.abc import Sequence
from math import floor, prod

from embodied_ai_architect.workload.layers import Op
from embodied_ai_architect.workload.onnx_import.step import Extent, Product, Rule, Step
from embodied_ai_architect.workload.onnx_import.tensors import Tensor, format_shape

_ASPECT_POLICIES = {"not_larger": min, "not_smaller": max}


def conv(step: Step) -> Tensor:
    image, weights = step[0], step[1]
    groups, kernel = step.attributes.get("group", 1), step.attributes.get("kernel_shape", weights.shape[2:])
    filters, depth = weights.shape[0], weights.elements // weights.shape[0] // prod(kernel)
    channel_axis = _channel_axis(step)
    if image.shape[channel_axis] != depth * groups and not step.in_doubt:
        raise ValueError(f"it takes {depth * groups} channels, and its input is {format_shape(image.shape)}")
    output = _slide(step, kernel).resized({channel_axis: filters})
    step.product = Product(
        Op.CONV if groups == 1 else Op.DEPTHWISE if depth == 1 else Op.GROUPED,
        pixels=Extent.of(output, [0, *_spatial_axes(step)]),
        columns=Extent(filters // groups),
        reduction=Extent(depth * prod(kernel)),
        groups=Extent(groups),
        kernel=prod(kernel),
        stride=max(step.attributes.get("strides", [1])),
    )
    return output


def conv_transpose(step: Step) -> Tensor:
    """Each input pixel is multiplied by every tap, so the zeros that a stride inserts cost nothing."""
    image, weights, attributes = step[0], step[1], step.attributes
    groups, kernel, axes = attributes.get("group", 1), weights.shape[2:], _spatial_axes(step)
    strides, spans, pads = _window(step, kernel)
    extents = [
        image.shape[axis] * stride
        if attributes.get("auto_pad", "").startswith("SAME")
        else (image.shape[axis] - 1) * stride + span - sum(pad) + extra
        for axis, stride, span, pad, extra in zip(
            axes, strides, spans, pads, attributes.get("output_padding", [0] * len(axes)), strict=True
        )
    ]
    step.product = Product(
        Op.TRANSPOSED_CONV,
        pixels=Extent.of(image, [0, *axes]),
        columns=Extent(weights.shape[1] * prod(kernel)),
        reduction=Extent(weights.shape[0] // groups),
        groups=Extent(groups),
        kernel=prod(kernel),
        stride=max(strides),
    )
    extents = attributes.get("output_shape", extents)[-len(axes) :]
    return _rescaled(image, dict(zip(axes, extents, strict=True))).resized({1: weights.shape[1] * groups})


def causal_conv(step: Step) -> Tensor:
    """A depthwise convolution along time, padded with the past."""
    step.attributes = {"group": step[1].shape[0], "auto_pad": "SAME_LOWER"}
    return conv(step)


def pool(step: Step) -> Tensor:
    return _slide(step, step.attributes["kernel_shape"])


def global_pool(step: Step) -> Tensor:
    return step[0].resized(dict.fromkeys(_spatial_axes(step), 1))


def reduce(step: Step) -> Tensor:
    data = step[0]
    axes = [step.attributes.get("axis", 0)] if step.op.startswith("Arg") else step.integers("axes", 1)
    if not axes and not step.attributes.get("noop_with_empty_axes"):
        axes = list(range(data.rank))
    reduced = data.resized(dict.fromkeys(map(data.axis, axes), 1))
    return reduced if step.attributes.get("keepdims", 1) else reduced.without(axes)


def resize(step: Step) -> Tensor:
    """A size that is written out is taken to follow the image, as it did before the exporter folded it."""
    data, sizes = step[0], step.optional(3)
    axes = [data.axis(axis) for axis in step.attributes.get("axes", range(data.rank))]
    if sizes and sizes.elements:
        extents = step.integers("sizes", 3)
        if pick := _ASPECT_POLICIES.get(step.attributes.get("keep_aspect_ratio_policy", "")):
            scale = pick(extent / data.shape[axis] for axis, extent in zip(axes, extents, strict=True))
            extents = [floor(data.shape[axis] * scale + 0.5) for axis in axes]
    else:
        scales = step.attributes.get("scales") or step.value(min(len(step.arguments) - 1, 2))
        extents = [floor(data.shape[axis] * scale) for axis, scale in zip(axes, scales, strict=True)]
    return _rescaled(data, dict(zip(axes, extents, strict=True)))


def move_blocks(step: Step) -> Tensor:
    """DepthToSpace and SpaceToDepth."""
    data, block = step[0], step.attributes["blocksize"]
    scale = block if step.op == "DepthToSpace" else 1 / block
    extents = {axis: round(data.shape[axis] * scale) for axis in (2, 3)}
    return _rescaled(data, extents).resized({1: round(data.shape[1] / scale**2)})


def unpool(step: Step) -> Tensor:
    data, axes = step[0], _spatial_axes(step)
    extents = step.integers("output_shape", 2)[2:] or [
        (data.shape[axis] - 1) * stride + span - sum(pad)
        for axis, stride, span, pad in zip(axes, *_window(step, step.attributes["kernel_shape"]), strict=True)
    ]
    return _rescaled(data, dict(zip(axes, extents, strict=True)))


def fold_columns(step: Step) -> Tensor:
    """The image grows as the positions of its blocks do."""
    columns, sides = step[0], step.integers("image_shape", 1)
    channels = columns.shape[1] // prod(step.integers("block_shape", 2))
    marks = tuple(mark._replace(axis=2 + mark.side, outer=1) for mark in columns.marks_on([2]))
    return Tensor((columns.shape[0], channels, *sides), marks if len(sides) == 2 else ())


def crop_or_pad(step: Step) -> Tensor:
    axes = map(step[0].axis, step.attributes.get("axes", range(step[0].rank)))
    return step[0].resized(dict(zip(axes, step.integers("shape", 1), strict=True)))


def affine_grid(step: Step) -> Tensor:
    batch, _, *sides = step.integers("size", 1)
    return Tensor((batch, *sides, len(sides)))


def grid_sample(step: Step) -> Tensor:
    data, grid = step[0], step[1]
    return grid.moved(data.shape[:2] + grid.shape[1:-1], {axis: axis + 1 for axis in range(1, grid.rank - 1)})


def roi_align(step: Step) -> Tensor:
    sides = (step.attributes.get("output_height", 1), step.attributes.get("output_width", 1))
    cell = step.attributes.get("pooled_shape", sides)
    return Tensor((step[1].shape[0], step[0].shape[1], *cell))


def _channel_axis(step: Step) -> int:
    return step[0].rank - 1 if step.attributes.get("channels_last") else 1


def _spatial_axes(step: Step) -> list[int]:
    return [axis for axis in range(1, step[0].rank) if axis != _channel_axis(step)]


def _window(step: Step, kernel: Sequence[int]) -> tuple[list[int], list[int], list[tuple[int, int]]]:
    """For each axis: the stride, the span of the dilated kernel, and the padding at both ends."""
    rank, attributes = len(kernel), step.attributes
    dilations, pads = attributes.get("dilations", [1] * rank), attributes.get("pads", [0] * 2 * rank)
    spans = [(taps - 1) * dilation + 1 for taps, dilation in zip(kernel, dilations, strict=True)]
    return attributes.get("strides", [1] * rank), spans, list(zip(pads[:rank], pads[rank:], strict=True))


def _slide(step: Step, kernel: Sequence[int]) -> Tensor:
    """floor((extent + padding - span) / stride) + 1 positions along each axis."""
    image, extents, strides = step[0], {}, {}
    for axis, stride, span, pad in zip(_spatial_axes(step), *_window(step, kernel), strict=True):
        extent = image.shape[axis]
        room = extent + sum(pad) - span
        if step.attributes.get("auto_pad", "").startswith("SAME"):
            extents[axis] = (extent - 1) // stride + 1
        elif step.attributes.get("ceil_mode"):  # but no window may start in the far padding
            extents[axis] = min(-(-room // stride), (extent + pad[0] - 1) // stride) + 1
        else:
            extents[axis] = room // stride + 1
        if extents[axis] < 1:
            raise ValueError(f"its window does not fit in {format_shape(image.shape)}")
        if not (span == extent > 1 and extents[axis] == 1):  # a window over the whole map is global pooling
            strides[axis] = stride
    return image.resized(extents, strides)


def _rescaled(data: Tensor, extents: dict[int, int]) -> Tensor:
    return data.resized(extents, {axis: data.shape[axis] / extent for axis, extent in extents.items()})


_REDUCTIONS = ("L1", "L2", "LogSum", "LogSumExp", "Max", "Mean", "Min", "Prod", "Sum", "SumSquare")

RULES: dict[str, tuple[Op | None, Rule]] = {
    "Conv": (Op.CONV, conv),
    "DeformConv": (Op.CONV, conv),
    "CausalConvWithState": (Op.DEPTHWISE, causal_conv),
    "ConvTranspose": (Op.TRANSPOSED_CONV, conv_transpose),
    **dict.fromkeys(("AveragePool", "LpPool", "MaxPool"), (Op.POOL, pool)),
    **dict.fromkeys(("GlobalAveragePool", "GlobalLpPool", "GlobalMaxPool"), (Op.POOL, global_pool)),
    **dict.fromkeys(("ArgMax", "ArgMin", *(f"Reduce{name}" for name in _REDUCTIONS)), (Op.POOL, reduce)),
    **dict.fromkeys(("Resize", "Upsample"), (Op.RESIZE, resize)),
    **dict.fromkeys(("DepthToSpace", "SpaceToDepth"), (Op.LAYOUT, move_blocks)),
    "MaxUnpool": (Op.RESIZE, unpool),
    "GridSample": (Op.SELECT, grid_sample),
    **dict.fromkeys(("MaxRoiPool", "RoiAlign"), (Op.SELECT, roi_align)),
    "AffineGrid": (Op.ELEMENTWISE, affine_grid),
    "CenterCropPad": (Op.LAYOUT, crop_or_pad),
    "Col2Im": (Op.LAYOUT, fold_columns),
}
