"""The best design in a space of hardware and networks, without estimating every combination.

Lighter networks never need more of anything. So the lightest that are accurate enough show which hardware can
pass, and only the hardware that is best on the objective is then tried with better networks.
"""

from bisect import bisect_right
from collections.abc import Iterator, Sequence
from itertools import product
from typing import NamedTuple

import numpy as np

from embodied_ai_architect.analysis.candidates import Candidates
from embodied_ai_architect.analysis.design import Design, NetworkChoice
from embodied_ai_architect.analysis.evaluation import Evaluation, evaluate
from embodied_ai_architect.analysis.workload import Slot, Workload
from embodied_ai_architect.design.variants import Ladder, Variant
from embodied_ai_architect.estimation.estimate import Floats
from embodied_ai_architect.specs.kinds import Objective

Networks = tuple[NetworkChoice, ...]

# All assumed.
_OBJECTIVE_SLACK = 1.03  # of watts, grams or a chip's cost, that may be spent on accuracy
_PRUNING_PENALTY = 0.5  # points: pruning means retraining, so it must win by more than this
_LIGHT_WINDOW = 4.5  # a network with this many times the MACs of another can still be the faster one
_MOST_LIGHT_VARIANTS = 12
_MOST_LIGHT_MIXES = 24
_DIMENSIONS = {"cost": "cost", "power": "energy", "mass": "mass"}
_UNKNOWN = 1e30  # puts an unknown price or mass last


class Space(NamedTuple):
    """The hardware to choose from, and the ladders of networks for each of the workload's slots."""

    workload: Workload
    candidates: Candidates
    ladders: Sequence[Sequence[Ladder]]


class Outcome(NamedTuple):
    """A design and how good it is. `score` orders outcomes: lower is better."""

    design: Design
    score: tuple[float, float, float]

    @property
    def passes(self) -> bool:
        """Whether the whole range of every figure meets its limit."""
        return self.score[0] == 0


def search(space: Space) -> Outcome:
    """The passing design that is best on the objective and then most accurate; or else the nearest miss."""
    objective = space.workload.constraints.objective
    trials = list(light_trials(space))
    shortfalls = np.array([evaluation.shortfall() for _, evaluation in trials])
    values = np.array([_objective(evaluation, objective) for _, evaluation in trials])
    trial, index = np.unravel_index(np.lexsort((values.ravel(), shortfalls.ravel()))[0], shortfalls.shape)
    networks, evaluation = trials[trial]
    if shortfalls[trial, index] > 0:
        return outcome_at(evaluation, networks, space.candidates, int(index), objective)

    is_list_price = objective == "cost" and space.candidates.design(0).soc is None
    ceiling = float(values[trial, index]) * (1 if is_list_price else _OBJECTIVE_SLACK)
    finalists = np.flatnonzero(((shortfalls == 0) & (values <= ceiling)).any(axis=0))
    climb = _Climb(space.workload, space.candidates.only(finalists), ceiling, networks)
    for position, ladders in enumerate(space.ladders):
        climb.improve(position, ladders)
    return climb.best


def light_trials(space: Space) -> Iterator[tuple[Networks, Evaluation]]:
    """All the hardware, with each mix of the lightest networks that may be accurate enough."""
    slots = zip(space.workload.slots, space.ladders, strict=True)
    lights = [_lightest(slot, ladders, space.candidates) for slot, ladders in slots]
    mixes = sorted(
        product(*(enumerate(light) for light in lights)), key=lambda mix: sum(rank for rank, _ in mix)
    )
    for mix in mixes[:_MOST_LIGHT_MIXES]:
        networks = tuple(variant.choice for _, variant in mix)
        yield networks, evaluate(space.workload, networks, space.candidates)


def outcome_at(
    evaluation: Evaluation, networks: Networks, candidates: Candidates, index: int, objective: Objective
) -> Outcome:
    """One candidate's design and score."""
    columns = (evaluation.shortfall(), _objective(evaluation, objective), -_merit(evaluation, networks))
    shortfall, value, demerit = (float(column[index]) for column in columns)
    return Outcome(candidates.design(index).replace(networks=networks), (shortfall, value, demerit))


def _lightest(slot: Slot, ladders: Sequence[Ladder], candidates: Candidates) -> list[Variant]:
    """Of each ladder, the first rung that meets the floor, for each precision and runtime; lightest first."""
    rungs = sorted(
        ((variant, number) for number, ladder in enumerate(ladders) for variant in ladder),
        key=lambda r: r[0].macs,
    )
    served = np.zeros((len(ladders), len(candidates.formats)), bool)
    light: list[Variant] = []
    heaviest_macs, most_accurate = np.inf, (-np.inf, rungs[0][0])
    for variant, number in rungs:
        if variant.macs > heaviest_macs:
            break
        if served[number].all():
            continue
        low = candidates.accuracy_by_format(variant.choice, slot.stage.model_accuracy).low
        meets = ~(low < (slot.min_accuracy or 0))
        most_accurate = max(most_accurate, (low.max(), variant), key=lambda pair: pair[0])
        room = len(light) < _MOST_LIGHT_VARIANTS
        if (meets & ~(served[number] if room else served.any(axis=0))).any():
            light.append(variant)
        served[number] |= meets
        if served.any(axis=0).all():
            heaviest_macs = min(heaviest_macs, variant.macs * _LIGHT_WINDOW)
    return light or [most_accurate[1]]


def _objective(evaluation: Evaluation, objective: Objective) -> Floats:
    """What to minimise before accuracy; nothing, if accuracy is the objective."""
    if objective == "accuracy":
        return np.zeros_like(evaluation.system.power_w.value)
    return np.nan_to_num(evaluation.figures[_DIMENSIONS[objective]].estimates.value, nan=_UNKNOWN)


def _merit(evaluation: Evaluation, networks: Networks) -> Floats:
    """The networks' accuracies summed, less the penalty for pruning."""
    accuracies = (f.estimates.value for name, f in evaluation.figures.items() if name.startswith("accuracy"))
    merit = sum(map(np.nan_to_num, accuracies), np.zeros_like(evaluation.system.power_w.value))
    return merit - sum(_penalty(network) for network in networks)


def _penalty(network: NetworkChoice) -> float:
    return _PRUNING_PENALTY if network.pruning else 0.0


class _Climb:
    """Raises the accuracy of one slot after another, as far as some finalist still passes."""

    def __init__(self, workload: Workload, finalists: Candidates, ceiling: float, networks: Networks) -> None:
        self.workload, self.finalists, self.ceiling = workload, finalists, ceiling
        self.best = Outcome(finalists.design(0), (np.inf, np.inf, np.inf))
        self.accuracies = [-np.inf] * len(networks)
        self._try(networks)

    def improve(self, position: int, ladders: Sequence[Ladder]) -> None:
        stated = self.workload.slots[position].stage.model_accuracy

        def merit_at_best(variant: Variant) -> float:
            accuracy = self.finalists.accuracy_by_format(variant.choice, stated).value.max()
            return float(np.nan_to_num(accuracy, nan=-np.inf)) - _penalty(variant.choice)

        too_heavy_macs = np.inf
        for ladder in ladders:
            if ladder[0].macs > too_heavy_macs or merit_at_best(ladder[-1]) <= self.accuracies[position]:
                continue
            for variant in ladder[bisect_right(ladder, self.accuracies[position], key=merit_at_best) :]:
                networks = self.best.design.networks
                if variant.macs > too_heavy_macs:
                    break
                if not self._try((*networks[:position], variant.choice, *networks[position + 1 :])):
                    too_heavy_macs = min(too_heavy_macs, variant.macs * _LIGHT_WINDOW**2)
                    break

    def _try(self, networks: Networks) -> bool:
        """Keep these networks if they are the best yet. False if no finalist can carry them."""
        objective = self.workload.constraints.objective
        evaluation = evaluate(self.workload, networks, self.finalists)
        figures = evaluation.figures
        accuracies = [name for name in figures if name.startswith("accuracy")]
        affordable = _objective(evaluation, objective) <= self.ceiling
        merit = np.where(affordable & (evaluation.shortfall() == 0), _merit(evaluation, networks), -np.inf)
        price, watts = figures["cost"].estimates.value, figures["energy"].estimates.value
        index = int(np.lexsort((watts, price, -merit.round(2)))[0])
        if merit[index] > -self.best.score[2]:
            self.best = outcome_at(evaluation, networks, self.finalists, index, objective)
            self.accuracies = [
                np.nan_to_num(figures[name].estimates.value[index], nan=-np.inf) - _penalty(network)
                for name, network in zip(accuracies, networks, strict=True)
            ]
        return bool((affordable & (evaluation.shortfall(ignoring=accuracies) == 0)).any())
