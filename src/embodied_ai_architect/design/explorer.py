"""Build or buy: the best board and the best custom chip for the constraints, and the design to start from."""

import math
from collections.abc import Callable
from functools import lru_cache
from typing import Literal, NamedTuple

from pydantic import Field

from embodied_ai_architect.analysis.assessment import assess
from embodied_ai_architect.analysis.candidates import network_of, pinned_targets
from embodied_ai_architect.analysis.chip_candidates import ChipCandidates
from embodied_ai_architect.analysis.design import KPU_RUNTIME, Design, NetworkChoice
from embodied_ai_architect.analysis.rank import RankedDevice, rank_workload
from embodied_ai_architect.analysis.result import Metric, Verdict, number
from embodied_ai_architect.analysis.workload import Slot, Workload
from embodied_ai_architect.base.errors import InputError
from embodied_ai_architect.base.records import Record
from embodied_ai_architect.design.search import Outcome, search
from embodied_ai_architect.design.spaces import boards_for, chips_for, guarded_workload, ladders_of
from embodied_ai_architect.design.sweep import Space
from embodied_ai_architect.design.variants import Variant
from embodied_ai_architect.estimation.soc.chips import ASSUMED_VOLUME
from embodied_ai_architect.estimation.soc.columns import Designs
from embodied_ai_architect.specs.constraints import DesignConstraints
from embodied_ai_architect.specs.kinds import DesignTarget

_ALTERNATIVES = 6
# A first chip is the cheapest that keeps up with the cameras, whatever its watts and latency.
_SIZING_FIELDS = ("cameras", "camera_resolution", "precision", "process_node_nm", "volume", "nre_usd")


class Option(Record):
    """The best that can be bought, or the best that can be built."""

    design: Design
    verdict: Verdict
    summary: str
    metrics: dict[str, Metric]


class BuildOrBuy(Record):
    """A board against a custom chip."""

    choice: Literal["buy", "build"]
    summary: str
    board: Option | None
    custom: Option
    nre_usd: float = Field(description="The chip's one-off cost.")
    unit_usd: float = Field(description="One computer built round the chip, without the one-off cost.")
    volume: int
    volume_assumed: bool
    break_even_units: int | None = Field(description="Above this the chip is cheaper; None if it never is.")


class Exploration(Record):
    """Where the optimizer starts, and what else was weighed."""

    start: Design
    alternatives: tuple[RankedDevice, ...]
    build_or_buy: BuildOrBuy | None


class Contest(NamedTuple):
    """The best design, and the best of each kind that had to be searched to know it."""

    winner: Outcome
    board: Outcome | None
    chip: Outcome | None


def explore(constraints: DesignConstraints) -> Exploration:
    """Search the catalogue and size a chip."""
    best_contest.cache_clear()  # the catalogue or a model file may have changed since the last run
    workload = guarded_workload(constraints)
    winner, board, chip = best_contest(constraints)
    may_buy = not (constraints.mode or constraints.runtime == KPU_RUNTIME) or board
    if board is None and may_buy:
        unsized = workload._replace(constraints=constraints.replace(max_area_mm2=None))
        board = search(Space(unsized, boards_for(constraints), ladders_of(workload)))
    if chip is None and not constraints.hardware:
        cheapest = workload._replace(constraints=constraints.replace(objective="cost"))
        chip = search(Space(cheapest, chips_for(workload), _only(winner.design.networks)))
    unpinned = workload._replace(constraints=constraints.replace(hardware=None, host=None, mode=None))
    ranked = rank_workload(unpinned, winner.design.networks)
    others = [entry for entry in ranked if entry.hardware != winner.design.hardware and entry.in_production]
    return Exploration(
        start=_first_design(winner.design, workload),
        alternatives=tuple(others[:_ALTERNATIVES]),
        build_or_buy=_build_or_buy(board, chip, winner is chip, constraints) if chip else None,
    )


@lru_cache(maxsize=8)
def best_contest(constraints: DesignConstraints) -> Contest:
    """The contest over everything that the constraints allow. It is asked for again at each iteration."""
    contest = hold_contest(guarded_workload(constraints), search)
    assert contest is not None
    return contest


def hold_contest(
    workload: Workload, best_of: Callable[[Space], Outcome | None], including: Design | None = None
) -> Contest | None:
    """A board that passes wins, unless a chip was asked for or is cheaper at the stated volume."""
    constraints, ladders = workload.constraints, ladders_of(workload)
    target = design_target(constraints)
    board = best_of(Space(workload, boards_for(constraints), ladders)) if target != "custom" else None
    volume_decides = constraints.volume is not None and constraints.objective == "cost"
    if target == "catalog" or (board and board.passes and not volume_decides):
        return Contest(board, board, None) if board else None
    chip = best_of(Space(workload, chips_for(workload, including.soc if including else None), ladders))
    entrants = [outcome for outcome in (board, chip) if outcome]
    return Contest(min(entrants, key=lambda outcome: outcome.score), board, chip) if entrants else None


def design_target(constraints: DesignConstraints) -> DesignTarget:
    """The target, narrowed by limits and pins that only a board or only a chip can have."""
    if constraints.hardware and constraints.target == "custom":
        raise InputError(
            f"The hardware is pinned to {constraints.hardware}, but a custom SoC is asked for. "
            "Drop one of the two, or pass --target catalog."
        )
    if constraints.target != "any":
        return constraints.target
    if (
        constraints.hardware
        or constraints.allowed_hardware
        or constraints.host
        or constraints.runtime
        or constraints.mode
        or constraints.unit
    ):
        return "catalog"
    return "custom" if constraints.max_area_mm2 or constraints.process_node_nm else "any"


def _only(networks: tuple[NetworkChoice, ...]) -> list[list[tuple[Variant]]]:
    return [[(Variant(network, 1.0),)] for network in networks]


def _first_design(best: Design, workload: Workload) -> Design:
    """The winning hardware with nothing given up: full-size networks, floating point and the top power mode.

    If that already passes, there is nothing to trade away, and the run starts at the best design itself.
    """
    constraints = workload.constraints
    networks = tuple(map(_full_size, workload.slots, best.networks))
    if best.soc:
        keeps_up = DesignConstraints(**{field: getattr(constraints, field) for field in _SIZING_FIELDS})
        timed = workload._replace(constraints=keeps_up)
        chips = chips_for(timed, node_nm=[best.soc.node_nm], precision=["fp16"])
        first = search(Space(timed, chips, _only(networks))).design
    else:
        same = pinned_targets(constraints.replace(hardware=best.hardware, host=best.host))
        same = [target for target in same if (target.unit, target.runtime) == (best.unit, best.runtime)]
        target = next((target for target in same if target.precision == "fp16"), same[0])
        first = best.replace(mode=target.mode.name, precision=target.precision, networks=networks)
    return best if assess(first, constraints).verdict == "PASS" else first


def _full_size(slot: Slot, best: NetworkChoice) -> NetworkChoice:
    reference = slot.reference
    whole = best.replace(pruning=reference.pruning, input_size=reference.input_size)
    larger = max(reference, whole, key=lambda network: network_of(network).macs(network.input_size))
    sizes = [size for size in (reference.input_size, best.input_size) if size]
    return larger.replace(input_size=max(sizes, key=lambda size: size[::-1], default=None))


def _build_or_buy(
    board: Outcome | None, chip: Outcome, build: bool, constraints: DesignConstraints
) -> BuildOrBuy:
    assert chip.design.soc is not None
    chips = ChipCandidates(Designs.of([chip.design.soc]), constraints).chips
    nre_usd, unit_usd = float(chips.nre_usd.value[0]), float(chips.unit_usd.value[0])
    bought = _option(board.design, constraints.replace(max_area_mm2=None)) if board else None
    board_usd = bought.metrics["cost"].measured if bought and board and board.passes else None
    break_even = math.ceil(nre_usd / (board_usd - unit_usd)) if board_usd and board_usd > unit_usd else None

    once = f"USD {number(nre_usd / 1e6)} million once (NRE)"
    costs = f"A custom SoC costs about {once}, then USD {number(unit_usd)} a unit"
    if bought and board_usd:
        pays = f"it pays from about {_rough(break_even)} units" if break_even else "it never pays on price"
        summary = f"{costs}; against {bought.design.hardware} at USD {number(board_usd)}, {pays}."
    else:
        nearest = f" The nearest is {bought.design.hardware}: {bought.summary}" if bought else ""
        summary = f"No board in the catalogue passes.{nearest} {costs}."
    return BuildOrBuy(
        choice="build" if build else "buy",
        summary=summary,
        board=bought,
        custom=_option(chip.design, constraints),
        nre_usd=nre_usd,
        unit_usd=unit_usd,
        volume=constraints.volume or ASSUMED_VOLUME,
        volume_assumed=constraints.volume is None,
        break_even_units=break_even,
    )


def _rough(count: int) -> str:
    """Two digits are all that an NRE is known to."""
    return number(float(f"{count:.2g}"))


def _option(design: Design, constraints: DesignConstraints) -> Option:
    assessment = assess(design, constraints.replace(to_verify=()))
    metrics = {dimension: result.metric for dimension, result in assessment.results.items()}
    return Option(design=design, verdict=assessment.verdict, summary=assessment.summary, metrics=metrics)
