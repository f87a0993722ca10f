"""One design taken apart: where its time, watts, area and dollars go, and its layers on a roofline."""

from collections.abc import Iterator
from typing import NamedTuple

from embodied_ai_architect.analysis.candidates import BoardCandidates, Candidates, candidate_for, network_of
from embodied_ai_architect.analysis.chip_candidates import ChipCandidates
from embodied_ai_architect.analysis.design import Design, NetworkChoice
from embodied_ai_architect.analysis.evaluation import Evaluation, evaluate
from embodied_ai_architect.analysis.workload import plan_workload
from embodied_ai_architect.estimation.soc import breakdown as chip_parts
from embodied_ai_architect.estimation.soc.mapping import kernels_of
from embodied_ai_architect.specs.constraints import DesignConstraints
from embodied_ai_architect.specs.tasks import Stage
from embodied_ai_architect.workload.pipeline import chains

Parts = dict[str, float]
_ROUNDING = 1e-9  # of a total: a smaller remainder is the arithmetic's, not a part


class Layer(NamedTuple):
    """One kernel of a network."""

    row: int  # of the network's table
    kind: str
    bound: str  # compute, memory, launch or cpu
    time_ms: float
    macs: float
    dram_bytes: float


class Roofline(NamedTuple):
    """A network's layers, under the peak of the cores that one inference uses and their memory's."""

    network: NetworkChoice
    peak_gops: float
    bandwidth_gbs: float
    latency_ms: float  # the layers' times, and the call and the link
    layers: tuple[Layer, ...]


class Breakdown(NamedTuple):
    """Each set of parts sums to the design's figure, and is empty where that is unknown."""

    latency_ms: Parts  # along the longest chain of stages
    power_w: Parts  # by job
    chip_power_w: Parts  # the same watts by part of a custom chip
    area_mm2: Parts
    cost_usd: Parts
    rooflines: tuple[Roofline, ...]


def break_down(design: Design, constraints: DesignConstraints) -> Breakdown:
    """Estimate a design that has its networks chosen, and split each figure into its parts."""
    candidate = candidate_for(design, constraints)
    evaluation = evaluate(plan_workload(constraints), design.networks, candidate)
    chosen = {network.stage: network for network in design.networks}
    total = {name: float(figure.estimates.value[0]) for name, figure in evaluation.figures.items()}

    idle_w = float(candidate.hardware.computers.idle_w.value[0])
    asked_w = _asked_w(evaluation, chosen, candidate)
    # Hardware that cannot keep up, or that its power mode caps, draws only a share of what the work asks.
    pace = (total["energy"] - idle_w) / sum(asked_w.values())
    power_w = {job: watts * pace for job, watts in asked_w.items()} | {"idle": idle_w}

    chip_power_w: Parts = {}
    area_mm2: Parts = {}
    if isinstance(candidate, ChipCandidates):
        rates_hz = {stage.name: evaluation.pipeline.rate_hz(stage) for stage in evaluation.pipeline.stages}
        chips = candidate.chips
        frames = [
            (chips.kpu.run(kernels_of(network_of(choice), choice.input_size)), rates_hz[name] * pace)
            for name, choice in chosen.items()
        ]
        chip_power_w = _up_to(total["energy"], chip_parts.watts(chips, frames), "CPU, board and regulators")
        area_mm2 = chip_parts.square_millimetres(chips)
        cost_usd = _up_to(total["cost"], chip_parts.dollars(chips), "board")
    else:
        cost_usd = _up_to(total["cost"], _prices_usd(candidate), "carrier board")
    return Breakdown(
        latency_ms=_up_to(total["latency"], _running_ms(evaluation, chosen, candidate), "waiting"),
        power_w=_up_to(total["energy"], power_w, "other"),
        chip_power_w=chip_power_w,
        area_mm2=area_mm2,
        cost_usd=cost_usd,
        rooflines=tuple(_roofline(net, candidate) for net in design.networks if not candidate.refusal(net)),
    )


def _up_to(total: float, parts: Parts, rest: str) -> Parts:
    """The parts, with what is left of the total as one more. A total of NaN has none."""
    whole = parts | {rest: total - sum(parts.values())}
    return {name: float(part) for name, part in whole.items() if part > _ROUNDING * total}


def _split(stage: Stage, whole: float, network: float | None) -> Iterator[tuple[str, float]]:
    if network is None:
        yield stage.name, whole
    else:
        yield f"{stage.name}: network", network
        yield f"{stage.name}: pre- and post-processing", whole - network


def _running_ms(evaluation: Evaluation, chosen: dict[str, NetworkChoice], candidate: Candidates) -> Parts:
    stages, times_ms = evaluation.pipeline.stages, [cost.latency_ms.value[0] for cost in evaluation.costs]
    parts: Parts = {}
    for at in max(chains(stages), key=lambda chain: sum(times_ms[at] for at in chain)):
        choice = chosen.get(stages[at].name)
        network_ms = candidate.inference(choice).latency_ms.value[0] if choice else None
        parts.update(_split(stages[at], times_ms[at], network_ms))
    return parts


def _asked_w(evaluation: Evaluation, chosen: dict[str, NetworkChoice], candidate: Candidates) -> Parts:
    """Energy times rate, for each stage and for capturing the cameras' frames."""
    pipeline = evaluation.pipeline
    capturing = Stage(name="camera_capture", algorithm="capture", streams=pipeline.cameras)
    parts: Parts = {}
    for stage, cost in (
        *zip(pipeline.stages, evaluation.costs, strict=True),
        (capturing, evaluation.capture),
    ):
        choice, per_ms = chosen.get(stage.name), pipeline.rate_hz(stage) / 1000
        network_w = candidate.inference(choice).energy_mj.value[0] * per_ms if choice else None
        parts.update(_split(stage, cost.energy_mj.value[0] * per_ms, network_w))
    return parts


def _prices_usd(candidate: Candidates) -> Parts:
    assert isinstance(candidate, BoardCandidates)
    target = candidate.targets[0]
    return {part.id: part.price_usd or 0 for part in (target.device, target.host) if part}


def _roofline(choice: NetworkChoice, candidate: Candidates) -> Roofline:
    network, latency_ms = network_of(choice), float(candidate.inference(choice).latency_ms.value[0])
    if isinstance(candidate, ChipCandidates):
        soc = candidate.designs.at(0)
        costs = chip_parts.layer_costs(candidate.chips.kpu, kernels_of(network, choice.input_size))
        layers = tuple(Layer(c.layer, c.kind, c.bound, c.time_ms, c.macs, c.dram_bytes) for c in costs)
        return Roofline(choice, 2 * soc.macs * soc.clock_mhz / 1000, soc.dram_gbs, latency_ms, layers)
    assert isinstance(candidate, BoardCandidates)
    timed = candidate.boards.latency.breakdown(network, choice.input_size)
    columns = (timed.kind, timed.bound, timed.time_ms.tolist(), timed.macs.tolist(), timed.bytes.tolist())
    layers = tuple(Layer(row, *cells) for row, cells in enumerate(zip(*columns, strict=True)))
    return Roofline(choice, timed.peak_gops, timed.bandwidth_gbs, latency_ms, layers)
