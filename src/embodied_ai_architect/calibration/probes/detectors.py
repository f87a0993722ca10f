"""One-stage detectors: a split-and-concatenate backbone, a feature pyramid and a head that decodes boxes."""

from random import Random

from embodied_ai_architect.calibration.probes.builder import Builder, Map
from embodied_ai_architect.calibration.probes.classifiers import width
from embodied_ai_architect.calibration.probes.transformers import attend

_BINS = 16  # of the distribution over each edge of a box


def detector(b: Builder, draw: Random) -> Map:
    """Random in width, depth, activation, kind of block and kind of head."""
    base, depth = draw.choice([16, 16, 24, 32, 32, 40, 48]), draw.randint(1, 2)
    act = draw.choice(["silu", "silu", "silu", "silu", "LeakyRelu"])
    first_kernel, squeeze = draw.choice([(3, 1), (3, 1), (3, 2), (1, 1)])

    def block(x: Map, channels: int, adds: bool) -> Map:
        parts = b.split(b.conv(x, channels, act=act), 2)
        for _ in range(depth):
            y = b.conv(parts[-1], width(channels / 2 / squeeze), first_kernel, 1, act)
            y = b.conv(y, channels // 2, 3, 1, act)
            parts.append(b.op("Add", parts[-1], y) if adds else y)
        return b.conv(b.concat(*parts), channels, act=act)

    levels = [b.conv(b.image, base, 3, 2, act)]
    for stage in range(1, 5):
        channels = min(base << stage, 512)
        levels.append(block(b.conv(levels[-1], channels, 3, 2, act), channels, True))
    *_, fine, middle, coarse = levels
    coarse = _context(b, coarse, act, attends=draw.random() < 0.5)
    middle = block(b.concat(b.upsample(coarse, middle.side), middle), middle.channels, False)
    fine = block(b.concat(b.upsample(middle, fine.side), fine), fine.channels, False)
    middle = block(b.concat(b.conv(fine, fine.channels, 3, 2, act), middle), middle.channels, False)
    coarse = block(b.concat(b.conv(middle, middle.channels, 3, 2, act), coarse), coarse.channels, False)
    return _head(b, [fine, middle, coarse], act, draw)


def _context(b: Builder, x: Map, act: str, attends: bool) -> Map:
    pooled = [b.conv(x, x.channels // 2, act=act)]
    for _ in range(3):
        pooled.append(b.pool(pooled[-1], 5, 1))
    x = b.conv(b.concat(*pooled), x.channels, act=act)
    if not attends:
        return x
    kept, y = b.split(x, 2)
    y = b.op("Add", y, b.to_image(attend(b, b.to_tokens(y), 32, y.side**2)))
    return b.conv(b.concat(kept, y), x.channels, act=act)


def _head(b: Builder, levels: list[Map], act: str, draw: Random) -> Map:
    classes, separable, hidden = draw.randint(1, 100), draw.random() < 0.5, levels[0].channels
    boxes, scores = [], []
    for x in levels:
        box = b.conv(b.conv(b.conv(x, 64, 3, 1, act), 64, 3, 1, act), 4 * _BINS)
        boxes.append(b.reshape(box, 1, 4 * _BINS, -1))
        for _ in range(2):
            x = (
                b.conv(b.depthwise(x, act=act), hidden, act=act)
                if separable
                else b.conv(x, hidden, 3, 1, act)
            )
        scores.append(b.reshape(b.conv(x, classes), 1, classes, -1))
    bins = b.transpose(b.reshape(b.op("Concat", *boxes, axis=2), 1, 4, _BINS, -1), 0, 2, 1, 3)
    edges = b.conv(b.op("Softmax", bins, axis=1)._replace(channels=_BINS), 1)
    return b.concat(b.reshape(edges, 1, 4, -1), b.op("Sigmoid", b.op("Concat", *scores, axis=2)))
