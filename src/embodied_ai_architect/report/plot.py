"""Lines and dots on two axes. A template places them by percentages, so that text keeps its size."""

import math
from collections.abc import Iterable, Sequence
from typing import NamedTuple

from embodied_ai_architect.analysis.result import number

Point = tuple[float, float]
_MOST_STEPS = 5
_SUFFIXES = ((1e9, "G"), (1e6, "M"), (1e3, "k"))


class Axis(NamedTuple):
    """A scale from its first tick to its last."""

    title: str
    ticks: Sequence[float]
    log: bool = False
    margin: float = 0  # beyond the ticks, in the axis's own unit

    @classmethod
    def from_zero(cls, title: str, highest: float) -> "Axis":
        """Round steps that reach `highest`."""
        decade = 10.0 ** math.floor(math.log10(highest / _MOST_STEPS))
        step = next(decade * each for each in (1, 2, 5, 10, 20) if decade * each * _MOST_STEPS >= highest)
        return cls(title, [step * count for count in range(math.ceil(highest / step) + 1)])

    @classmethod
    def decades(cls, title: str, values: Iterable[float]) -> "Axis":
        """Powers of ten round positive values."""
        powers = [math.log10(value) for value in values]
        span = range(math.floor(min(powers)), math.floor(max(powers)) + 2)
        return cls(title, [10.0**power for power in span], log=True)

    def percent(self, value: float) -> float:
        """How far along a value lies. One beyond the ends lies on them."""
        low, high = self.ticks[0] - self.margin, self.ticks[-1] + self.margin
        value = min(max(value, low), high)
        share = math.log(value / low, high / low) if self.log else (value - low) / (high - low)
        return 100 * share

    def label(self, tick: float) -> str:
        """Short, as in 10k."""
        return next((f"{tick / size:g}{suffix}" for size, suffix in _SUFFIXES if tick >= size), number(tick))


class Line(NamedTuple):
    """Straight pieces through points. `style` is a class of the style sheet."""

    points: Sequence[Point]
    style: str


class Dot(NamedTuple):
    """One point, and what hovering over it says."""

    at: Point
    style: str
    text: str
    radius_px: float = 5


class Plot(NamedTuple):
    """A chart, with all that it shows in `text` for those who cannot see it."""

    text: str
    x: Axis
    y: Axis
    lines: Sequence[Line]
    dots: Sequence[Dot]
    legend: dict[str, str]  # the meaning of each style
