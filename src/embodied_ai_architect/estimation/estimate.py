"""A value with its 90% range and basis, for many candidates at once."""

from dataclasses import dataclass
from enum import IntEnum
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

    def __mul__(self, factor: Floats | float) -> "Estimates":
        """Scaled by an exact, non-negative factor."""
        return Estimates(self.value * factor, self.low * factor, self.high * factor, self.basis)

    def __add__(self, other: "Estimates") -> "Estimates":
        """The sum of figures with independent errors, on the basis of the larger one."""
        value = self.value + other.value
        return Estimates(
            value,
            value - np.hypot(self.value - self.low, other.value - other.low),
            value + np.hypot(self.high - self.value, other.high - other.value),
            np.where(self.value >= other.value, self.basis, other.basis),
        )

    def into(self, numerator: Floats | float) -> "Estimates":
        """numerator / self, as from a frame interval to a frame rate."""
        return Estimates(numerator / self.value, numerator / self.high, numerator / self.low, self.basis)
