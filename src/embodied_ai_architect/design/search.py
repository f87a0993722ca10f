"""The best design in a space of hardware and networks, without estimating every combination.

A sweep finds the hardware that is best on the objective, and only that is then tried with better networks.
"""

from bisect import bisect_left
from collections.abc import Sequence
from typing import NamedTuple

import numpy as np

from embodied_ai_architect.analysis.candidates import Candidates
from embodied_ai_architect.analysis.design import Design, NetworkChoice
from embodied_ai_architect.analysis.evaluation import Evaluation, evaluate
from embodied_ai_architect.analysis.workload import Workload
from embodied_ai_architect.design.sweep import OBJECTIVE_SLACK, Aim, Mask, Networks, Space, Sweep
from embodied_ai_architect.design.variants import Ladder, Peers, Variant
from embodied_ai_architect.estimation.estimate import Floats
from embodied_ai_architect.specs.kinds import Objective

_PRUNING_PENALTY = 0.5  # points, assumed: pruning means retraining, so it must win by more than this
_AIMS: dict[Objective, Aim] = {
    "cost": Aim("cost"),
    "power": Aim("energy"),
    "mass": Aim("mass"),
    "accuracy": Aim(None),
}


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
    sweep = Sweep(space, _AIMS[objective])
    lead = sweep.lead
    if lead.shortfall > 0:
        return outcome_at(lead.evaluation, lead.design, lead.at, objective)
    is_list_price = objective == "cost" and lead.design.soc is None
    ceiling = lead.value * (1 if is_list_price else OBJECTIVE_SLACK)
    climb = _Climb(space.workload, sweep.finalists(ceiling), ceiling, lead.design.networks)
    for position, ladders in enumerate(space.ladders):
        climb.improve(position, ladders)
    return climb.best


def outcome_at(evaluation: Evaluation, design: Design, index: int, objective: Objective) -> Outcome:
    """The score of the design that is one candidate of an evaluation."""
    columns = (
        evaluation.shortfall(),
        _AIMS[objective].values(evaluation),
        -_merit(evaluation, design.networks),
    )
    shortfall, value, demerit = (float(column[index]) for column in columns)
    return Outcome(design, (shortfall, value, demerit))


def _merit(evaluation: Evaluation, networks: Networks) -> Floats:
    """The networks' accuracies summed, less the penalty for pruning."""
    accuracies = (evaluation.figures[name].estimates.value for name in evaluation.accuracies)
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
        """Try the networks of one slot that are more accurate, and not known to be too slow."""
        too_slow: list[tuple[Peers, float]] = []

        def hopeful(variant: Variant) -> Mask:
            accuracy = self.finalists.accuracy(
                variant.choice, self.workload.slots[position].stage.model_accuracy
            )
            return accuracy.value - _penalty(variant.choice) > self.accuracies[position]

        def climb(rungs: list[Variant], among: Mask, at: int) -> None:
            """Bisect for the heaviest rung that each of these finalists carries, starting at one."""
            if not rungs or not (among := among & hopeful(rungs[-1])).any():
                return
            networks = self.best.design.networks
            carried = self._try((*networks[:position], rungs[at].choice, *networks[position + 1 :]))
            too_slow.extend(() if carried.any() else rungs[at].slower_ones())
            for part, still in ((rungs[at + 1 :], carried), (rungs[:at], ~carried)):
                climb(part, among & still, len(part) // 2)

        for ladder in ladders:
            rungs = [
                variant
                for variant in ladder
                if not any(variant.macs > most and peers.include(variant) for peers, most in too_slow)
            ]
            if rungs and hopeful(rungs[-1]).any():
                # Most ladders end at their first rung that would be a gain.
                first = bisect_left(rungs, True, key=lambda variant: bool(hopeful(variant).any()))
                climb(rungs[first:], np.ones(len(self.finalists), bool), 0)

    def _try(self, networks: Networks) -> Mask:
        """Keep these networks if they are the best yet. Gives the finalists that can carry them."""
        objective = self.workload.constraints.objective
        evaluation = evaluate(self.workload, networks, self.finalists)
        figures, accuracies = evaluation.figures, evaluation.accuracies
        affordable = _AIMS[objective].values(evaluation) <= self.ceiling
        merit = np.where(affordable & (evaluation.shortfall() == 0), _merit(evaluation, networks), -np.inf)
        price, watts = figures["cost"].estimates.value, figures["energy"].estimates.value
        index = int(np.lexsort((watts, price, -merit.round(2)))[0])
        if merit[index] > -self.best.score[2]:
            self.best = outcome_at(
                evaluation, self.finalists.design(index).replace(networks=networks), index, objective
            )
            self.accuracies = [
                np.nan_to_num(figures[name].estimates.value[index], nan=-np.inf) - _penalty(network)
                for name, network in zip(accuracies, networks, strict=True)
            ]
        return affordable & np.equal(evaluation.shortfall(ignoring=accuracies), 0)
