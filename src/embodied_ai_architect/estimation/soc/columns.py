"""Many SoC designs as columns, so that a sweep builds no record for each."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import Any

import numpy as np
from numpy.typing import ArrayLike, NDArray

from embodied_ai_architect.estimation.estimate import Floats
from embodied_ai_architect.estimation.soc.design import SocDesign
from embodied_ai_architect.specs.kinds import Precision

_FIELDS = tuple(SocDesign.model_fields)


@dataclass(frozen=True, slots=True)
class Designs:
    """The fields of `SocDesign`, with one element for each design. Values are trusted, not validated."""

    macs: Floats
    precision: NDArray[np.str_]
    sram_kb: Floats
    clock_mhz: Floats
    voltage_v: Floats  # NaN: the lowest that holds the clock
    dram_gbs: Floats
    dram_mb: Floats
    node_nm: Floats
    cpu_cores: Floats
    cameras: Floats
    isp_mpixels_s: Floats

    @classmethod
    def of(cls, designs: Sequence[SocDesign]) -> "Designs":
        """These designs, in order."""
        return cls(**{name: _column(name, [getattr(one, name) for one in designs]) for name in _FIELDS})

    @classmethod
    def varied(cls, base: SocDesign, **columns: ArrayLike) -> "Designs":
        """`base` with some fields taken from columns of equal length."""
        fields = dict(base) | columns
        arrays = np.broadcast_arrays(*(_column(name, values) for name, values in fields.items()))
        return cls(**dict(zip(fields, arrays, strict=True)))

    @classmethod
    def grid(cls, base: SocDesign, **axes: ArrayLike) -> "Designs":
        """`base` with every combination of these values. The last axis varies fastest."""
        mesh = np.meshgrid(*(_column(name, values) for name, values in axes.items()), indexing="ij")
        return cls.varied(base, **{name: values.ravel() for name, values in zip(axes, mesh, strict=True)})

    def __len__(self) -> int:
        return len(self.macs)

    def __getitem__(self, which: NDArray[np.bool_] | NDArray[np.intp] | slice) -> "Designs":
        return Designs(**{name: getattr(self, name)[which] for name in _FIELDS})

    def at(self, index: int) -> SocDesign:
        """One design as a record."""
        fields = {name: getattr(self, name)[index].item() for name in _FIELDS}
        return SocDesign(**fields | ({"voltage_v": None} if np.isnan(fields["voltage_v"]) else {}))

    def by_precision(self, table: dict[Precision, float] | dict[Precision, int]) -> Floats:
        """Each design's entry of a table."""
        return np.select([self.precision == name for name in table], list(table.values()), np.nan)


def distinct(*columns: Floats | NDArray[np.intp]) -> tuple[NDArray[np.intp], NDArray[np.intp]]:
    """One row for each combination of values that occurs, and for every row its place among those."""
    code = np.zeros(len(columns[0]), np.intp)
    for column in columns:
        values, place = np.unique(column, return_inverse=True)
        code = code * len(values) + place
    _, rows, places = np.unique(code, return_index=True, return_inverse=True)
    return rows, places


def _column(name: str, values: object) -> NDArray[Any]:
    return np.atleast_1d(np.asarray(values, np.str_ if name == "precision" else np.float64))
