"""Probe networks: made up at random from the blocks that real networks are built of, and none of them real.

Whole networks are timed, since a runtime fuses layers and chooses layouts across them.
"""

from collections.abc import Callable
from random import Random

from onnx import ModelProto

from embodied_ai_architect.calibration.probes import classifiers, detectors, transformers
from embodied_ai_architect.calibration.probes.builder import Builder, Map

_SMALL, _LARGE = (128, 160, 192, 224, 256, 288, 320), (256, 320, 384, 448, 512, 576, 640)
# In turn, so that however few are timed they are varied. The commonest designs come more than once.
_DESIGNS: tuple[tuple[Callable[[Builder, Random], Map], tuple[int, ...]], ...] = (
    (classifiers.mobile, _SMALL),
    (classifiers.residual, _SMALL),
    (detectors.detector, _LARGE),
    (transformers.flat, _SMALL),
    (classifiers.shuffling, _SMALL),
    (classifiers.grouped, _SMALL),
    (classifiers.branching, _SMALL),
    (classifiers.mobile, _SMALL),
    (transformers.mixing, _SMALL),
    (classifiers.plain, _SMALL),
    (detectors.detector, _LARGE),
    (classifiers.concatenating, _SMALL),
    (transformers.windowed, _SMALL),
    (classifiers.mobile, _SMALL),
    (classifiers.residual, _SMALL),
    (detectors.detector, _LARGE),
)


def probe(number: int) -> tuple[str, ModelProto]:
    """The name and weightless graph of a probe. The same number always gives the same one."""
    design, sides = _DESIGNS[number % len(_DESIGNS)]
    draw = Random(number)
    builder = Builder(draw.choice(sides))
    return f"probe-{number}-{design.__name__}", builder.model([design(builder, draw)])


def computing() -> ModelProto:
    """Convolutions that stay in the cache, and so come closest to the peak."""
    builder = Builder(32)
    x = builder.image
    for _ in range(6):
        x = builder.conv(x, 128, 3)
    return builder.model([builder.mean(x)])


def streaming(size_mb: float) -> ModelProto:
    """A dense layer that reads so many weights once each, and so shows the memory's bandwidth."""
    builder = Builder(32)
    bytes_per_output = 4 * builder.image.channels * builder.image.side**2
    return builder.model([builder.dense(builder.image, round(size_mb * 1e6 / bytes_per_output))])
