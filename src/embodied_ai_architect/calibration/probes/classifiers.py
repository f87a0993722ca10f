"""Convolutional classifiers of the common block types, with random widths, depths and options."""

from random import Random

from embodied_ai_architect.calibration.probes.builder import Builder, Map


def width(channels: float, multiple: int = 8) -> int:
    """Channels as designers round them."""
    return max(round(channels / multiple), 1) * multiple


def classify(b: Builder, x: Map, draw: Random) -> Map:
    """The usual head."""
    return b.dense(b.mean(x), draw.randint(100, 1200))


def plain(b: Builder, draw: Random) -> Map:
    """A chain of convolutions and pools, then large dense layers."""
    channels = width(draw.uniform(24, 72), 16)
    kernel, stride = draw.choice([(3, 1), (3, 2), (7, 2), (9, 4)])
    x = b.conv(b.image, channels, kernel, stride, "Relu")
    while x.side > 8:
        x, channels = b.pool(x, draw.choice([2, 3]), 2), min(width(channels * draw.uniform(1.4, 2), 16), 448)
        for _ in range(draw.randint(1, 2)):
            x = b.conv(x, channels, draw.choice([3, 3, 3, 5]), 1, "Relu")
    return b.dense(b.dense(x, draw.randint(256, 2048), "Relu"), draw.randint(100, 1200))


def residual(b: Builder, draw: Random) -> Map:
    """Basic or bottleneck blocks; some end in a segmentation head."""
    expansion, channels = draw.choice([1, 1, 2, 4, 4]), draw.choice([32, 48, 64, 80])
    x = b.pool(b.conv(b.image, channels, 7, 2, "Relu"), 3, 2)
    for stage in range(4):
        inner = channels << stage
        for block in range(draw.randint(1, 4)):
            stride = 2 if stage and not block else 1
            if expansion == 1:
                y = b.conv(b.conv(x, inner, 3, stride, "Relu"), inner, 3)
            else:
                y = b.conv(b.conv(b.conv(x, inner, act="Relu"), inner, 3, stride, "Relu"), inner * expansion)
            x = _join(b, x, y, stride)
    if draw.random() < 0.25:
        return b.upsample(b.conv(b.conv(x, 256, 3, 1, "Relu"), draw.randint(5, 30)), b.image.side, "linear")
    return classify(b, x, draw)


def grouped(b: Builder, draw: Random) -> Map:
    """Residual blocks round a grouped convolution, with or without squeeze and excitation."""
    group, expansion, excites = (
        draw.choice([4, 8, 16, 24, 32, 48]),
        draw.choice([1, 1, 2]),
        draw.random() < 0.4,
    )
    x, channels = b.conv(b.image, 32, 3, 2, "Relu"), draw.uniform(40, 100)
    for _ in range(4):
        inner, channels = width(channels, max(group, 8)), channels * draw.uniform(1.8, 2.3)
        for block in range(draw.randint(1, 5)):
            stride = 1 if block else 2
            y = b.conv(b.conv(x, inner, act="Relu"), inner, 3, stride, "Relu", inner // group)
            x = _join(b, x, b.conv(_excite(b, y, 4, "Relu") if excites else y, inner * expansion), stride)
    return classify(b, x, draw)


def mobile(b: Builder, draw: Random) -> Map:
    """Inverted residuals or plain separable convolutions."""
    act, expansion = (
        draw.choice(["relu6", "relu6", "Relu", "HardSwish", "silu"]),
        draw.choice([1, 3, 4, 6, 6]),
    )
    excites = act in ("HardSwish", "silu") and draw.random() < 0.8
    x = b.conv(b.image, draw.choice([16, 24, 32, 40]), 3, 2, act)
    channels = draw.uniform(10, 24) * (3 if expansion == 1 else 1)
    x = b.conv(b.depthwise(x, act=act), width(channels))
    for first_stride in (2, 2, 2, 1, 2):
        channels, kernel = channels * draw.uniform(1.4, 1.9), draw.choice([3, 3, 5])
        for block in range(draw.randint(2, 5)):
            y = b.conv(x, x.channels * expansion, act=act) if expansion > 1 else x
            y = b.depthwise(y, kernel, 1 if block else first_stride, act)
            y = _excite(b, y, 24 if act == "silu" else 4, act) if excites else y
            y = b.conv(y, width(channels), act=act if expansion == 1 else "")
            x = b.op("Add", y, x) if block and expansion > 1 else y
    return classify(b, b.conv(x, width(draw.uniform(640, 1408), 64), act=act), draw)


def branching(b: Builder, draw: Random) -> Map:
    """Parallel branches, concatenated."""
    x = b.pool(b.conv(b.image, draw.choice([48, 64, 80]), draw.choice([3, 7]), 2, "Relu"), 3, 2)
    channels, pools = draw.uniform(40, 80), draw.choice(["", "", "MaxPool", "AveragePool"])
    for _ in range(3):
        for _ in range(draw.randint(2, 4)):
            wide, narrow = (
                width(channels, 16),
                b.conv(x, width(channels * draw.uniform(0.2, 0.6), 16), act="Relu"),
            )
            branches = [b.conv(x if pools else narrow, wide, act="Relu"), b.conv(narrow, wide, 3, 1, "Relu")]
            if pools:
                branches.append(b.conv(b.pool(x, 3, 1, pools), width(channels / 2, 16), act="Relu"))
            x = b.concat(*branches)
        x, channels = b.pool(x, 3, 2), channels * 2
    return classify(b, x, draw)


def concatenating(b: Builder, draw: Random) -> Map:
    """Every layer reads all before it, through a norm and an activation that no convolution takes in."""
    growth = draw.choice([16, 24, 32, 48])
    x = b.conv(b.image, 2 * growth, 7, 2, "Relu")
    for stage in range(4):
        x = b.pool(b.conv(x, x.channels // 2), 2, 2, "AveragePool") if stage else b.pool(x, 3, 2)
        maps = [x]
        for _ in range(2 * draw.randint(1, 3 + 2 * stage)):
            y = b.conv(b.activate(b.batch_norm(x), "Relu"), 4 * growth, act="Relu")
            maps.append(b.conv(y, growth, 3))
            x = b.concat(*maps)
    return classify(b, x, draw)


def shuffling(b: Builder, draw: Random) -> Map:
    """Half the channels are worked on, then all are interleaved."""
    x, half = b.pool(b.conv(b.image, 24, 3, 2, "Relu"), 3, 2), draw.randint(10, 50) * 2
    for stage in range(3):
        for block in range(draw.randint(3, 7)):
            kept, y = b.split(x, 2) if block else (b.conv(b.depthwise(x, 3, 2), half << stage, act="Relu"), x)
            y = b.depthwise(b.conv(y, half << stage, act="Relu"), 3, 1 if block else 2)
            x = b.concat(kept, b.conv(y, half << stage, act="Relu"))
            x = b.transpose(b.reshape(x, 1, 2, -1, x.side, x.side), 0, 2, 1, 3, 4)
            x = b.reshape(x, 1, -1, x.side, x.side)
    return classify(b, b.conv(x, 960, act="Relu"), draw)


def _join(b: Builder, x: Map, y: Map, stride: int) -> Map:
    skipped = x if x[1:] == y[1:] else b.conv(x, y.channels, 1, stride)
    return b.activate(b.op("Add", y, skipped), "Relu")


def _excite(b: Builder, x: Map, reduction: int, act: str) -> Map:
    squeezed = b.conv(b.mean(x), width(x.channels / reduction, 2), act="silu" if act == "silu" else "Relu")
    return b.op(
        "Mul", x, b.conv(squeezed, x.channels, act="HardSigmoid" if act == "HardSwish" else "Sigmoid")
    )
