"""Which hardware can pass, by branch and bound over the lightest networks that are accurate enough.

On one ladder, a larger input never needs less of anything, so only its first rung that meets the accuracy
floor decides whether a candidate can pass. Those rungs are tried lightest first, and a candidate is dropped
once it has lost by more than a better-suited network could make up.
"""

from collections.abc import Callable, Collection, Iterator, Sequence
from functools import reduce
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from embodied_ai_architect.analysis.candidates import Candidates
from embodied_ai_architect.analysis.design import Design, NetworkChoice
from embodied_ai_architect.analysis.evaluation import Evaluation, evaluate
from embodied_ai_architect.analysis.workload import Workload
from embodied_ai_architect.design.variants import EVERY_NETWORK, Ladder, Variant
from embodied_ai_architect.estimation.estimate import Floats

Networks = tuple[NetworkChoice, ...]
Mask = NDArray[np.bool_]

OBJECTIVE_SLACK = 1.03  # assumed: of watts, grams or a chip's cost, that may be spent on accuracy

_SAME_FOR_EVERY_NETWORK = (None, "cost", "area")
_UNKNOWN = 1e30  # puts an unknown price or mass last


class Space(NamedTuple):
    """The hardware to choose from, and the ladders of networks for each of the workload's slots."""

    workload: Workload
    candidates: Candidates
    ladders: Sequence[Sequence[Ladder]]


class Aim(NamedTuple):
    """The dimension to make least; None if any passing design will do. A `relaxed` one's limit is waived."""

    dimension: str | None
    relaxed: bool = False

    def values(self, evaluation: Evaluation) -> Floats:
        """Each candidate's figure: its estimate, or if relaxed, the factor by which it misses its limit."""
        if self.dimension is None:
            return np.ones_like(evaluation.system.power_w.value)
        figure = evaluation.figures[self.dimension]
        return np.nan_to_num(
            np.exp(figure.excess()) if self.relaxed else figure.estimates.value, nan=_UNKNOWN
        )

    @property
    def waived(self) -> Collection[str]:
        """The limits that need not be met."""
        return [self.dimension] if self.dimension and self.relaxed else []


class Lead(NamedTuple):
    """The best trial so far: one candidate of an evaluation."""

    shortfall: float
    value: float
    design: Design
    evaluation: Evaluation
    at: int


class Sweep:
    """`lead` passes with the least value, or else misses by least."""

    def __init__(self, space: Space, aim: Aim, *, misses_count: bool = True) -> None:
        """Without `misses_count` it is quicker, and a lead that misses may not be the nearest miss."""
        self._misses_count = misses_count
        self._workload, self._aim, self._pool = space.workload, aim, space.candidates
        self._format_of = space.candidates.format_of
        self._least = np.full(len(self._pool), np.inf)
        self._tried: set[Networks] = set()
        self._lead: Lead | None = None
        self._rungs = [_Rungs(space, position) for position in range(len(space.ladders))]
        # For each slot: the MACs up to which some networks might still give each candidate the lead.
        self._most_macs = [{EVERY_NETWORK: np.full(len(self._pool), np.inf)} for _ in self._rungs]
        for position in range(len(self._rungs)):
            self._vary(position)
        self.lead = self._lead or self._try([rungs.most_accurate() for rungs in self._rungs])

    def finalists(self, ceiling: float) -> Candidates:
        """The candidates that have had a value of at most `ceiling`."""
        return self._pool.only(np.flatnonzero(self._least <= ceiling))

    def _vary(self, position: int) -> None:
        """Each rung of one slot, with every other slot at the lightest that the format allows."""
        for variant, serves in self._rungs[position].serving(lambda each: self._hopeful(position, each)):
            for kind in np.flatnonzero(serves).tolist():
                mix = [
                    variant if at == position else rungs.lightest(kind)
                    for at, rungs in enumerate(self._rungs)
                ]
                if tuple(each.choice for each in mix) not in self._tried:
                    self._try(mix)

    def _hopeful(self, position: int, variant: Variant) -> NDArray[np.intp]:
        """The format of each candidate that might take the lead with this network."""
        bounds = (
            most_macs for peers, most_macs in self._most_macs[position].items() if peers.include(variant)
        )
        return self._format_of[reduce(np.minimum, bounds) >= variant.macs]

    def _try(self, mix: list[Variant]) -> Lead:
        networks, aim = tuple(variant.choice for variant in mix), self._aim
        self._tried.add(networks)
        evaluation = evaluate(self._workload, networks, self._pool)
        shortfall, values = evaluation.shortfall(aim.waived), aim.values(evaluation)
        at = int(np.lexsort((values, shortfall))[0])
        if self._lead is None or (shortfall[at], values[at]) < self._lead[:2]:
            design = self._pool.design(at).replace(networks=networks)
            self._lead = Lead(float(shortfall[at]), float(values[at]), design, evaluation, at)
        self._least = np.minimum(self._least, values)
        slack = self._slack(evaluation.shortfall([*aim.waived, *evaluation.accuracies]), values, self._lead)
        for bounds, variant in zip(self._most_macs, mix, strict=True):
            for peers, most_macs in variant.slower_ones():
                bounds[peers] = np.minimum(bounds.get(peers, np.inf), most_macs * slack)
        if len(mix) == 1:
            finalists = (self._least <= self._lead.value * OBJECTIVE_SLACK) & (self._lead.shortfall == 0)
            self._keep(finalists | (self._most_macs[0][EVERY_NETWORK] >= mix[0].macs))
        return self._lead

    def _slack(self, shortfall: Floats, values: Floats, lead: Lead) -> Floats:
        """1 / the factor by which each candidate trails the lead; infinite if only accuracy holds it back."""
        bar = lead.shortfall if self._misses_count else 0
        # Hardware that cannot run one network may run another, so that counts as a draw.
        gap = np.subtract(shortfall, bar, np.zeros_like(shortfall), where=np.isfinite(shortfall))
        slack = np.exp(-np.maximum(gap, 0))
        if_better = np.where((shortfall > 0) & (gap >= 0), slack, np.inf)
        if lead.shortfall > 0:
            return if_better
        if_dearer = 0 if self._aim.dimension in _SAME_FOR_EVERY_NETWORK else slack * lead.value / values
        has_no_value = np.isinf(shortfall) & (values == _UNKNOWN)
        return np.where((values < lead.value) | has_no_value, if_better, if_dearer)

    def _keep(self, kept: Mask) -> None:
        """Go on with fewer candidates, once that saves more than it costs."""
        if 0 < 3 * kept.sum() < len(kept):
            self._pool = self._pool.only(np.flatnonzero(kept))
            self._format_of, self._least = self._format_of[kept], self._least[kept]
            self._most_macs = [
                {peers: most[kept] for peers, most in each.items()} for each in self._most_macs
            ]


class _Rungs:
    """One slot's networks, lightest first. A format is a precision and a runtime, which decide accuracy."""

    def __init__(self, space: Space, position: int) -> None:
        self._slot, self._candidates = space.workload.slots[position], space.candidates
        self._ladders = space.ladders[position]
        self._ordered = sorted(
            ((variant, number) for number, ladder in enumerate(self._ladders) for variant in ladder),
            key=lambda rung: rung[0].macs,
        )
        self._lightest: dict[int, Variant] = {}

    def serving(self, wanted: Callable[[Variant], NDArray[np.intp]]) -> Iterator[tuple[Variant, Mask]]:
        """Each rung, with the wanted formats in which it is the first of its ladder to meet the floor."""
        served = np.zeros((len(self._ladders), len(self._candidates.formats)), bool)
        for variant, number in self._ordered:
            serves = np.zeros_like(served[number])
            serves[wanted(variant)] = True
            serves &= ~served[number]
            if serves.any() and (serves & self._meets(self._ladders[number][-1])).any():
                serves &= self._meets(variant)
                served[number] |= serves
                yield variant, serves

    def lightest(self, kind: int) -> Variant:
        """The lightest that meets the floor in one format, or else the nearest to it."""
        if kind not in self._lightest:
            serving = (
                variant for variant, serves in self.serving(lambda _: np.array([kind])) if serves[kind]
            )
            self._lightest[kind] = next(serving, None) or self.most_accurate()
        return self._lightest[kind]

    def most_accurate(self) -> Variant:
        """What comes nearest to a floor that nothing meets."""
        return max((ladder[-1] for ladder in self._ladders), key=lambda variant: self._low(variant).max())

    def _meets(self, variant: Variant) -> Mask:
        return ~(self._low(variant) < (self._slot.min_accuracy or 0))

    def _low(self, variant: Variant) -> Floats:
        return self._candidates.accuracy_by_format(variant.choice, self._slot.stage.model_accuracy).low
