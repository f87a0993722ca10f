"""A value with its 90% range and basis, for many candidates at once."""

from collections.abc import Callable, Iterable
from dataclasses import dataclass
from enum import IntEnum
from functools import reduce
from typing import Literal, NamedTuple, cast

import numpy as np
from numpy.typing import ArrayLike, NDArray

Floats = NDArray[np.float64]
BasisName = Literal["measured", "calibrated", "datasheet", "assumed"]


class Basis(IntEnum):
    """What an estimate rests on, from firmest to weakest."""

    MEASURED = 0  # this very case
    CALIBRATED = 1  # fitted on this device
    DATASHEET = 2  # carried over from similar devices
    ASSUMED = 3


class Estimate(NamedTuple):
    """One candidate's figure."""

    value: float
    low: float
    high: float
    basis: BasisName


@dataclass(frozen=True, slots=True)
class Estimates:
    """One figure for each candidate. NaN means that there is nothing to estimate it from."""

    value: Floats
    low: Floats
    high: Floats
    basis: NDArray[np.int8]

    @classmethod
    def within(cls, value: ArrayLike, factor: ArrayLike, basis: ArrayLike) -> "Estimates":
        """Values whose range runs from value / factor to value * factor."""
        values, factors = np.atleast_1d(np.asarray(value, np.float64)), np.asarray(factor, np.float64)
        return cls(values, values / factors, values * factors, np.full(values.shape, basis, np.int8))

    def at(self, index: int) -> Estimate:
        """One candidate's figure as plain numbers."""
        basis = cast(BasisName, Basis(int(self.basis[index])).name.lower())
        return Estimate(float(self.value[index]), float(self.low[index]), float(self.high[index]), basis)

    def take(self, indexes: NDArray[np.intp]) -> "Estimates":
        """The figures of some candidates, in the order given."""
        return Estimates(self.value[indexes], self.low[indexes], self.high[indexes], self.basis[indexes])

    def __mul__(self, factor: Floats | float) -> "Estimates":
        """Scaled by an exact, non-negative factor."""
        return Estimates(self.value * factor, self.low * factor, self.high * factor, self.basis)

    def __add__(self, other: "Estimates") -> "Estimates":
        """The sum of figures with independent errors, on the basis of the larger one."""
        value = self.value + other.value
        return Estimates(
            value,
            value - np.sqrt((self.value - self.low) ** 2 + (other.value - other.low) ** 2),
            value + np.sqrt((self.high - self.value) ** 2 + (other.high - other.value) ** 2),
            np.where(self.value >= other.value, self.basis, other.basis),
        )

    def plus_correlated(self, other: "Estimates") -> "Estimates":
        """The sum with a figure that errs the same way, as a queue does with the work in it."""
        return Estimates(self.value + other.value, self.low + other.low, self.high + other.high, self.basis)

    def into(self, numerator: Floats | float) -> "Estimates":
        """numerator / self, as from a frame interval to a frame rate."""
        return Estimates(numerator / self.value, numerator / self.high, numerator / self.low, self.basis)

    def widened(self, factor: Floats | float) -> "Estimates":
        """With a further, independent error of this factor: the logarithms add in quadrature."""
        with np.errstate(divide="ignore", invalid="ignore"):
            below, above = np.log(self.value / self.low), np.log(self.high / self.value)
        below, above = (
            np.sqrt(np.where(self.value > 0, side, 0) ** 2 + np.log(factor) ** 2) for side in (below, above)
        )
        return Estimates(self.value, self.value * np.exp(-below), self.value * np.exp(above), self.basis)

    def at_best(self, basis: Basis) -> "Estimates":
        """On no firmer a basis than this, as when a measured figure is only part of a larger one."""
        return Estimates(self.value, self.low, self.high, np.maximum(self.basis, np.int8(basis)))

    def through(self, function: Callable[[Floats], Floats]) -> "Estimates":
        """A monotonic function of the figure, rising or falling."""
        ends = function(self.low), function(self.high)
        return Estimates(function(self.value), np.minimum(*ends), np.maximum(*ends), self.basis)


def choose(condition: NDArray[np.bool_], chosen: Estimates, otherwise: Estimates) -> Estimates:
    """For each candidate, one figure or the other."""
    return Estimates(
        np.where(condition, chosen.value, otherwise.value),
        np.where(condition, chosen.low, otherwise.low),
        np.where(condition, chosen.high, otherwise.high),
        np.where(condition, chosen.basis, otherwise.basis),
    )


def total(figures: Iterable[Estimates]) -> Estimates:
    """The sum of one or more figures."""
    return reduce(Estimates.__add__, figures)


def largest(figures: Iterable[Estimates]) -> Estimates:
    """For each candidate, the largest of one or more figures, and of each end of their ranges."""

    def larger(one: Estimates, other: Estimates) -> Estimates:
        return Estimates(
            np.maximum(one.value, other.value),
            np.maximum(one.low, other.low),
            np.maximum(one.high, other.high),
            np.where(one.value >= other.value, one.basis, other.basis),
        )

    return reduce(larger, figures)
