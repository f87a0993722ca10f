"""Networks that work on tokens, with random widths, depths and options."""

from random import Random

from embodied_ai_architect.calibration.probes.builder import Builder, Map
from embodied_ai_architect.calibration.probes.classifiers import classify, width


def attend(b: Builder, x: Map, head: int, tokens: int) -> Map:
    """Self-attention within each run of so many tokens, with heads of this many channels."""
    heads = x.channels // head
    packed = b.transpose(b.reshape(b.linear(x, 3 * x.channels), -1, tokens, 3, heads, head), 2, 0, 3, 1, 4)
    query, key, value = (b.reshape(part, -1, heads, tokens, head) for part in b.split(packed, 3, axis=0))
    scores = b.op("MatMul", b.op("Mul", query, b.constant(head**-0.5)), b.transpose(key, 0, 1, 3, 2))
    mixed = b.transpose(b.op("MatMul", b.op("Softmax", scores, axis=-1), value), 0, 2, 1, 3)
    return b.linear(b.reshape(mixed, 1, -1, x.channels), x.channels)


def flat(b: Builder, draw: Random) -> Map:
    """Patches, and global attention at one scale."""
    head, patch = draw.choice([32, 64, 64]), draw.choice([12, 14, 16, 16])
    x = b.to_tokens(b.conv(b.image, width(draw.uniform(128, 640), 64), patch, patch))
    for _ in range(draw.randint(3, 8)):
        x = b.op("Add", x, attend(b, b.layer_norm(x), head, x.side**2))
        x = b.op("Add", x, _feed_forward(b, x))
    return classify(b, b.to_image(x), draw)


def windowed(b: Builder, draw: Random) -> Map:
    """A pyramid with attention inside windows."""
    x, channels, window = b.image, draw.choice([32, 64, 96]), b.image.side // 32
    for stage, patch in enumerate((4, 2, 2, 2)):
        x = b.layer_norm(b.to_tokens(b.conv(x, channels << stage, patch, patch)))
        across = x.side // window
        for _ in range(draw.randint(1, 3)):
            y = b.transpose(b.reshape(b.layer_norm(x), across, window, across, window, -1), 0, 2, 1, 3, 4)
            y = b.reshape(attend(b, y, 32, window**2), across, across, window, window, -1)
            x = b.op("Add", x, b.reshape(b.transpose(y, 0, 2, 1, 3, 4), 1, -1, x.channels))
            x = b.op("Add", x, _feed_forward(b, x))
        x = b.to_image(x)
    return classify(b, x, draw)


def mixing(b: Builder, draw: Random) -> Map:
    """A pyramid whose tokens are mixed by a wide depthwise convolution."""
    x, channels, kernel = b.image, draw.choice([32, 48, 64, 80, 112]), draw.choice([3, 5, 7, 7])
    for stage, patch in enumerate((4, 2, 2, 2)):
        x = b.conv(x, channels << stage, patch, patch)
        for _ in range(draw.randint(1, 4)):
            y = _feed_forward(b, b.transpose(b.depthwise(x, kernel), 0, 2, 3, 1))
            x = b.op("Add", x, b.transpose(y, 0, 3, 1, 2))
    return classify(b, x, draw)


def _feed_forward(b: Builder, x: Map) -> Map:
    return b.linear(b.linear(b.layer_norm(x), 4 * x.channels, "gelu"), x.channels)
