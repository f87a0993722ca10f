"""A process node's figures at any feature size, and the clock that a voltage holds."""

from typing import NamedTuple

import numpy as np
from numpy.typing import ArrayLike

from embodied_ai_architect.base.errors import InputError
from embodied_ai_architect.estimation.estimate import Floats
from embodied_ai_architect.knowledge.silicon import Silicon

REFERENCE_NM = 7.0

# Both assumed: the further error of a node that is not listed.
_INTERPOLATED_SPREAD = 1.15
_SPREAD_PER_OCTAVE_OUTSIDE = 1.5
_ROUNDING = 1e-9


class Process(NamedTuple):
    """The figures of `ProcessNode`, with one element for each design."""

    node_nm: Floats
    logic_area: Floats
    analog_area: Floats
    sram_bitcell_um2: Floats
    logic_energy: Floats
    sram_energy: Floats
    leakage_mw_mm2: Floats
    nominal_v: Floats
    min_v: Floats
    min_v_clock_mhz: Floats
    max_v: Floats
    max_clock_mhz: Floats
    wafer_usd: Floats
    defects_per_cm2: Floats
    nre_300mm2_musd: Floats

    @property
    def mhz_per_v(self) -> Floats:
        """Over the range that NPUs use, the highest clock is close to linear in the voltage."""
        return (self.max_clock_mhz - self.min_v_clock_mhz) / (self.max_v - self.min_v)

    def clock_mhz_at(self, voltage_v: ArrayLike) -> Floats:
        """The highest clock at a voltage; where that is NaN, at the node's highest."""
        headroom_v: Floats = np.fmax(self.max_v - np.asarray(voltage_v, float), 0)
        return self.max_clock_mhz - self.mhz_per_v * headroom_v

    def lowest_voltage_v(self, clock_mhz: Floats) -> Floats:
        """The lowest voltage that holds a clock, and at which SRAM still works."""
        return self.min_v + np.maximum(clock_mhz - self.min_v_clock_mhz, 0) / self.mhz_per_v


def process_at(silicon: Silicon, node_nm: ArrayLike) -> Process:
    """Each figure as a power law between the listed nodes; outside them, by the trend over them all."""
    wanted, places = np.unique(node_nm, return_inverse=True)
    table = np.log([[getattr(node, name) for node in silicon.nodes] for name in Process._fields])
    listed, sizes = table[0], np.log(wanted)
    outside = sizes - np.clip(sizes, listed[0], listed[-1])
    trend = (table[:, -1] - table[:, 0]) / (listed[-1] - listed[0])
    figures = np.array([np.interp(sizes, listed, row) for row in table]) + np.outer(trend, outside)
    # Rounding gives a listed node its own figures back, so that its highest clock compares equal.
    return Process(*np.exp(figures).round(9)[:, places])


def node_spread(silicon: Silicon, node_nm: Floats) -> Floats:
    """The factor by which ranges widen: 1 on a listed node, and growing with the distance outside them."""
    listed = silicon.nodes_nm
    octaves = np.abs(np.log2(node_nm / np.clip(node_nm, min(listed), max(listed))))
    return np.where(np.isin(node_nm, listed), 1, _INTERPOLATED_SPREAD * _SPREAD_PER_OCTAVE_OUTSIDE**octaves)


def max_clock_mhz(silicon: Silicon, node_nm: ArrayLike, voltage_v: ArrayLike | None = None) -> Floats:
    """The KPU's highest clock on a node: at this voltage, or at the node's highest."""
    return process_at(silicon, node_nm).clock_mhz_at(np.nan if voltage_v is None else voltage_v)


def supply_v(process: Process, clock_mhz: Floats, stated_v: Floats) -> Floats:
    """The stated voltage, or where that is NaN the lowest that holds the clock. Refuses what cannot work."""
    needed_v = process.lowest_voltage_v(clock_mhz)
    for at in np.flatnonzero(needed_v > process.max_v + _ROUNDING)[:1]:
        raise InputError(
            f"A KPU at {process.node_nm[at]:g} nm cannot reach {clock_mhz[at]:g} MHz: its highest clock is "
            f"{np.floor(process.max_clock_mhz[at]):g} MHz. Lower the clock or choose a finer node."
        )
    for at in np.flatnonzero((stated_v < needed_v - _ROUNDING) | (stated_v > process.max_v))[:1]:
        raise InputError(
            f"At {process.node_nm[at]:g} nm, {clock_mhz[at]:g} MHz needs between "
            f"{np.ceil(needed_v[at] * 1000) / 1000:g} and {np.floor(process.max_v[at] * 1000) / 1000:g} V, "
            f"not {stated_v[at]:g} V."
        )
    return np.where(np.isnan(stated_v), needed_v, stated_v)
