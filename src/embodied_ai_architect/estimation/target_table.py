"""Many targets, grouped by what they share, so that a figure is worked out once for each group."""

from collections.abc import Callable, Hashable, Iterable, Sequence
from itertools import count
from typing import NamedTuple, TypeVar

import numpy as np
from numpy.typing import NDArray

from embodied_ai_architect.estimation.estimate import Floats
from embodied_ai_architect.knowledge.targets import Target

Indexes = NDArray[np.intp]
Key = TypeVar("Key", bound=Hashable)

_RECORDS = ("device", "host", "mode", "fit")  # told apart by identity, as they do not hash


class Groups(NamedTuple):
    """A member of each group, and the group of each target."""

    members: list[Target]
    rows: Indexes

    def figures(self, of: Callable[[Target], float | tuple[float, ...]]) -> Floats:
        """For every target, figures that a whole group shares: an array, or a row for each figure."""
        return np.array(list(map(of, self.members)), np.float64).T.take(self.rows, axis=-1)

    def labels(self, of: Callable[[Target], Hashable]) -> Indexes:
        """For every target, a number that is the same where its group's label is."""
        return numbered(map(of, self.members))[1][self.rows]


class TargetTable(tuple[Target, ...]):
    """Targets in a fixed order, which remember their groupings."""

    def __init__(self, targets: Sequence[Target]) -> None:
        self._labels = {
            field: numbered(map(id, column) if field in _RECORDS else column)[1]
            for field, column in zip(Target._fields, zip(*targets, strict=True), strict=True)
        }
        self._groups: dict[tuple[str, ...], Groups] = {}

    @classmethod
    def of(cls, targets: Sequence[Target]) -> "TargetTable":
        """The targets as a table, which they may be already."""
        return targets if isinstance(targets, TargetTable) else cls(targets)

    def by(self, *fields: str) -> Groups:
        """Grouped by these fields of `Target`."""
        if fields not in self._groups:
            self._groups[fields] = self.by_labels(*(self._labels[field] for field in fields))
        return self._groups[fields]

    def by_labels(self, *labels: Indexes) -> Groups:
        """Grouped by numbers, of which each array has one for every target."""
        joined = np.ravel_multi_index(labels, [each.max() + 1 for each in labels])
        _, firsts, rows = np.unique(joined, return_index=True, return_inverse=True)
        return Groups([self[first] for first in firsts.tolist()], rows)

    @property
    def units(self) -> Groups:
        """By the unit of a device on its host."""
        return self.by("device", "host", "unit", "fit")

    @property
    def settings(self) -> Groups:
        """By a unit in a power mode."""
        return self.by("device", "mode", "unit")

    @property
    def formats(self) -> Groups:
        """By kind of unit, runtime and precision, on whatever device."""
        return self.by("unit", "runtime", "precision")


def numbered(keys: Iterable[Key]) -> tuple[list[Key], Indexes]:
    """The distinct keys, and the position of each key among them."""
    keys = list(keys)
    positions = dict(zip(dict.fromkeys(keys), count()))
    return list(positions), np.fromiter(map(positions.__getitem__, keys), np.intp, len(keys))
