"""One network on one custom SoC: speed, power, area and cost, with ranges, breakdowns and evidence."""

from typing import Annotated

import numpy as np
from pydantic import Field

from embodied_ai_architect.base.errors import InputError
from embodied_ai_architect.base.records import Record
from embodied_ai_architect.base.validation import parse_record
from embodied_ai_architect.estimation.estimate import BasisName, Estimates
from embodied_ai_architect.estimation.soc import breakdown, evidence
from embodied_ai_architect.estimation.soc.breakdown import LayerCost
from embodied_ai_architect.estimation.soc.chips import Chips
from embodied_ai_architect.estimation.soc.design import SocDesign
from embodied_ai_architect.estimation.soc.mapping import kernels_of
from embodied_ai_architect.knowledge.networks import load_network
from embodied_ai_architect.knowledge.silicon import load_silicon
from embodied_ai_architect.specs.tasks import Size, parse_size
from embodied_ai_architect.workload.network import Network


class Range(Record):
    """The 90% range of a figure, and what it rests on."""

    low: float
    high: float
    basis: BasisName


class Figures(Record):
    """Plain numbers, each with its range under the same name. None has nothing to be estimated from."""

    ranges: dict[str, Range]


class AcceleratorFigures(Figures):
    """The MAC array and the SRAM alone."""

    area_mm2: float
    fps: float
    power_w: float  # at `fps`
    latency_ms: float


class ChipFigures(Figures):
    """The whole chip, with its CPU idle. Power and cost include its DRAM."""

    area_mm2: float
    power_w: float
    unit_cost_usd: float | None = None
    cost_usd: float | None = None  # with its share of the NRE
    nre_usd: float
    volume: float
    area_by_block_mm2: dict[str, float]
    power_by_consumer_w: dict[str, float]
    cost_by_item_usd: dict[str, float]


class ComputerFigures(Figures):
    """The chip on a board, to compare with one that is bought."""

    power_w: float
    cost_usd: float | None = None
    mass_g: float


class SocEstimate(Record):
    """What `branes soc estimate` reports."""

    model: str
    input_size: Size
    design: SocDesign
    voltage_v: float
    accelerator: AcceleratorFigures
    soc: ChipFigures
    computer: ComputerFigures
    warnings: tuple[str, ...]
    evidence: tuple[str, ...]
    layers: tuple[LayerCost, ...]


class _Terms(Record):
    fps: Annotated[float, Field(gt=0)] | None
    volume: Annotated[int, Field(ge=1, le=10**12)] | None
    nre_usd: Annotated[float, Field(ge=0, le=1e12)] | None


def estimate_soc(
    model: str,
    design: SocDesign,
    *,
    input_size: str | int | tuple[int, int] | None = None,
    fps: float | None = None,
    volume: int | None = None,
    nre_usd: float | None = None,
) -> SocEstimate:
    """Estimate a catalogue model or an ONNX file on a design: flat out, or at `fps` if it can keep up."""
    terms = parse_record(_Terms, {"fps": fps, "volume": volume, "nre_usd": nre_usd}, "The estimate")
    wanted = None if input_size is None else parse_size(input_size)
    network, silicon = load_network(model, size=wanted), load_silicon()
    size = wanted or network.size
    if size != network.size and not network.resizable:
        raise InputError(f"{network.name} takes no image, so it has no input size to set.")
    kernels = kernels_of(network, size)
    if not len(kernels.layer):
        raise InputError(f"{network.name} computes nothing, so it has no frame rate.")
    chips = Chips([design], silicon, terms.volume, terms.nre_usd)
    kpu, computer, inference = chips.kpu, chips.computers, chips.run(network, size)
    frame, layers = kpu.run(kernels), breakdown.layer_costs(kpu, kernels)
    rate = inference.interval_ms.into(1000).through(lambda most: np.minimum(most, terms.fps or np.inf))

    accelerator = _figures(
        area_mm2=kpu.area_range(kpu.array_mm2 + kpu.sram_mm2),
        fps=rate,
        power_w=kpu.power_range(kpu.power_w(frame, rate.value)),
        latency_ms=inference.latency_ms,
    )
    chip = _figures(
        area_mm2=chips.area_mm2,
        power_w=chips.chip_idle_w + chips.energy_mj(frame) * (rate.value / 1000),
        unit_cost_usd=chips.parts_usd,
        cost_usd=chips.parts_usd + chips.nre_usd * (1 / chips.volume),
        nre_usd=chips.nre_usd,
    )
    board = _figures(
        power_w=computer.idle_w + inference.energy_mj * (rate.value / 1000),
        cost_usd=computer.price_usd,
        mass_g=computer.mass_g,
    )
    chip |= {
        "volume": chips.volume,
        "area_by_block_mm2": breakdown.square_millimetres(chips),
        "power_by_consumer_w": breakdown.watts(chips, [(frame, rate.value[0])]),
        "cost_by_item_usd": breakdown.dollars(chips),
    }
    needed_mb = (computer.reserved_mb + inference.memory_mb).value[0]
    return SocEstimate(
        model=network.name,
        input_size=size,
        design=design,
        voltage_v=chips.voltage_v[0],
        accelerator=AcceleratorFigures.model_validate(accelerator),
        soc=ChipFigures.model_validate(chip),
        computer=ComputerFigures.model_validate(board),
        warnings=tuple(_warnings(network, design, terms.fps, rate.value[0], needed_mb)),
        evidence=(
            *evidence.speed_evidence(chips, layers),
            *evidence.power_evidence(chips),
            *evidence.area_evidence(chips),
            *evidence.cost_evidence(chips),
        ),
        layers=layers,
    )


def _figures(**estimates: Estimates) -> dict[str, object]:
    known = {name: figure.at(0) for name, figure in estimates.items() if np.isfinite(figure.value[0])}
    ranges = {name: Range(low=one.low, high=one.high, basis=one.basis) for name, one in known.items()}
    return {name: one.value for name, one in known.items()} | {"ranges": ranges}


def _warnings(
    network: Network, design: SocDesign, wanted_fps: float | None, fps: float, needed_mb: float
) -> list[str]:
    lines = list(network.caveats)
    if wanted_fps and fps < wanted_fps:
        lines.append(
            f"It reaches {fps:,.4g} frames a second, not {wanted_fps:g}. Power is for what it reaches."
        )
    if needed_mb > design.dram_mb:
        lines.append(
            f"The network and the system need {needed_mb:,.0f} MB; the DRAM has {design.dram_mb:,.0f}."
        )
    if network.unknown_ops:
        lines.append(
            f"Counted as light vector work, since they are unknown: {', '.join(network.unknown_ops)}."
        )
    return lines
