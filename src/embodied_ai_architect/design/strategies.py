"""The changes that the optimizer can make. Each moves one aspect of a design towards the best one."""

from collections.abc import Callable
from dataclasses import dataclass
from math import prod

from embodied_ai_architect.analysis.candidates import target_of
from embodied_ai_architect.analysis.design import Design, NetworkChoice
from embodied_ai_architect.base.errors import InputError
from embodied_ai_architect.knowledge.networks import load_model

Condition = Callable[[Design, Design], bool]
Change = Callable[[Design, Design], Design]


@dataclass(frozen=True)
class Strategy:
    """A real change to a design; its effect is found by estimating the changed design.

    Both functions take the current design and the best one that the search can reach from it.
    """

    name: str
    description: str
    applicable_when: Condition
    apply: Change


def _network_strategy(
    name: str,
    description: str,
    fields: tuple[str, ...],
    moves: Callable[[NetworkChoice, NetworkChoice], bool],
) -> Strategy:
    def apply(design: Design, goal: Design) -> Design:
        networks = tuple(
            now.replace(**{field: getattr(then, field) for field in fields}) if moves(now, then) else now
            for now, then in zip(design.networks, goal.networks, strict=True)
        )
        return design.replace(networks=networks)

    return Strategy(
        name, description, lambda design, goal: any(map(moves, design.networks, goal.networks)), apply
    )


def _chip_strategy(name: str, description: str, *fields: str) -> Strategy:
    def differs(design: Design, goal: Design) -> bool:
        return bool(design.soc and goal.soc) and any(
            getattr(design.soc, f) != getattr(goal.soc, f) for f in fields
        )

    return Strategy(name, description, differs, lambda design, goal: _with_chip(design, goal, fields))


def _with_chip(design: Design, goal: Design, fields: tuple[str, ...]) -> Design:
    assert design.soc is not None
    soc = design.soc.replace(**{field: getattr(goal.soc, field) for field in fields})
    return Design.custom(soc).replace(networks=design.networks)


def _take(*fields: str) -> Change:
    """Take the goal's value of these fields, or its whole set-up where the device has no such mix."""

    def apply(design: Design, goal: Design) -> Design:
        if design.soc:
            return _with_chip(design, goal, fields)
        changed = design.replace(**{field: getattr(goal, field) for field in fields})
        return changed if _exists(changed) else goal.replace(mode=design.mode, networks=design.networks)

    return apply


def _change_board(design: Design, goal: Design) -> Design:
    moved = goal.replace(networks=design.networks)
    same_precision = moved.replace(precision=design.precision)
    return same_precision if not goal.soc and _exists(same_precision) else moved


def _exists(design: Design) -> bool:
    try:
        target_of(design)
    except InputError:
        return False
    return True


def _same_board(design: Design, goal: Design) -> bool:
    return (design.hardware, design.host) == (goal.hardware, goal.host) and not design.soc


def _pixels(network: NetworkChoice) -> tuple[int, int]:
    return (prod(network.input_size), network.input_size.width) if network.input_size else (0, 0)


def _weight(network: NetworkChoice) -> tuple[float, str]:
    return load_model(network.model, size=network.input_size).macs, network.model


OPTIMIZATION_STRATEGIES: dict[str, Strategy] = {
    strategy.name: strategy
    for strategy in (
        Strategy(
            "change_board",
            "Move to other hardware.",
            lambda design, goal: (design.hardware, design.host) != (goal.hardware, goal.host),
            _change_board,
        ),
        Strategy(
            "quantize_int8",
            "Run the networks in 8-bit integers.",
            lambda design, goal: design.precision != goal.precision == "int8",
            _take("precision"),
        ),
        Strategy(
            "change_precision",
            "Run the networks in another floating-point precision.",
            lambda design, goal: design.precision != goal.precision != "int8",
            _take("precision"),
        ),
        _network_strategy(
            "reduce_resolution",
            "Give a network fewer pixels.",
            ("input_size",),
            lambda a, b: _pixels(b) < _pixels(a),
        ),
        _network_strategy(
            "raise_resolution",
            "Give a network more pixels.",
            ("input_size",),
            lambda a, b: _pixels(b) > _pixels(a),
        ),
        _network_strategy(
            "smaller_model",
            "Use a network with fewer MACs.",
            ("model",),
            lambda a, b: _weight(b) < _weight(a),
        ),
        _network_strategy(
            "larger_model", "Use a network with more MACs.", ("model",), lambda a, b: _weight(b) > _weight(a)
        ),
        _network_strategy(
            "model_pruning", "Remove channels and retrain.", ("pruning",), lambda a, b: b.pruning > a.pruning
        ),
        _network_strategy(
            "undo_pruning", "Keep more channels.", ("pruning",), lambda a, b: b.pruning < a.pruning
        ),
        Strategy(
            "change_runtime",
            "Run the networks on another unit or runtime of the board.",
            lambda design, goal: (
                _same_board(design, goal) and (design.unit, design.runtime) != (goal.unit, goal.runtime)
            ),
            _take("unit", "runtime"),
        ),
        Strategy(
            "change_power_mode",
            "Run the board in another power mode.",
            lambda design, goal: _same_board(design, goal) and design.mode != goal.mode,
            _take("mode"),
        ),
        _chip_strategy(
            "clock_scaling", "Change a chip's clock, and its voltage with it.", "clock_mhz", "voltage_v"
        ),
        _chip_strategy(
            "resize_soc",
            "Resize a chip's MAC array, SRAM, DRAM and CPU cluster.",
            *("macs", "sram_kb", "dram_gbs", "dram_mb", "cpu_cores", "cameras", "isp_mpixels_s"),
        ),
        _chip_strategy("change_node", "Build the chip on another process node.", "node_nm"),
    )
}
