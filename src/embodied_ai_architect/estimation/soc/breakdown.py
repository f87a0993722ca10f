"""One design taken apart: time by layer, watts by consumer, area by block and dollars by item."""

from collections.abc import Iterable
from typing import Literal

import numpy as np

from embodied_ai_architect.base.records import Record
from embodied_ai_architect.estimation.estimate import Floats
from embodied_ai_architect.estimation.soc.chips import Chips
from embodied_ai_architect.estimation.soc.kpu import Frame, Kpu
from embodied_ai_architect.estimation.soc.mapping import Kernels
from embodied_ai_architect.workload.layers import Op

_BOUNDS: tuple[Literal["compute", "memory", "launch"], ...] = ("compute", "memory", "launch")


class LayerCost(Record):
    """One kernel: a point on the roofline."""

    layer: int  # the row of the network's table
    kind: str
    time_ms: float
    macs: float
    dram_bytes: float
    utilisation: float  # of the MACs, over the kernel's whole time
    bound: Literal["compute", "memory", "launch"]


def layer_costs(kpu: Kpu, kernels: Kernels) -> tuple[LayerCost, ...]:
    """Every kernel, on a `Kpu` of one design."""
    design = kpu.designs.at(0)
    cycles, compute, memory, traffic = kpu.schedule(kernels)
    bounds = np.argmax([compute, memory, kpu.silicon.fit.constants.launch_cycles * kernels.calls], axis=0)
    return tuple(
        LayerCost(
            layer=kernels.layer[at],
            kind=Op(kernels.op[at]).name.lower(),
            time_ms=cycles[at] / design.clock_mhz / 1000,
            macs=kernels.macs[at],
            dram_bytes=traffic[at],
            utilisation=kernels.macs[at] / (cycles[at] * design.macs),
            bound=_BOUNDS[bound],
        )
        for at, bound in enumerate(bounds)
    )


def watts(chips: Chips, work: Iterable[tuple[Frame, float]]) -> dict[str, float]:
    """The first chip and its DRAM, running each frame at its rate in hertz, with the CPU idle."""
    drawn = {"macs": 0.0, "sram": 0.0} | _first(chips.standing_w)
    for frame, rate_hz in work:
        frame_mj = {"macs": frame.array_mj, "sram": frame.sram_mj, "dram": chips.dram_mj(frame)}
        for consumer, energy_mj in _first(frame_mj).items():
            drawn[consumer] += energy_mj * rate_hz / 1000
    return drawn


def square_millimetres(chips: Chips) -> dict[str, float]:
    """The first die."""
    return _first(chips.blocks_mm2)


def dollars(chips: Chips) -> dict[str, float]:
    """The first chip with its DRAM and its share of the NRE. Empty if the die is too large to make."""
    items = _first(chips.items_usd | {"nre": chips.nre_usd.value / chips.volume})
    return items if np.isfinite(items["die"]) else {}


def _first(columns: dict[str, Floats]) -> dict[str, float]:
    return {name: float(column[0]) for name, column in columns.items()}
