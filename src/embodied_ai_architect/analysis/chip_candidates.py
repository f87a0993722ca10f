"""Custom chips as candidates."""

from typing import Self

from embodied_ai_architect.analysis.candidates import Candidates, Indexes
from embodied_ai_architect.analysis.design import KPU_RUNTIME, Design
from embodied_ai_architect.estimation.soc.chips import Chips
from embodied_ai_architect.estimation.soc.columns import Designs
from embodied_ai_architect.knowledge.silicon import load_silicon
from embodied_ai_architect.specs.constraints import DesignConstraints


class ChipCandidates(Candidates):
    """SoC designs, priced at the constraints' volume and one-off cost."""

    def __init__(self, designs: Designs, constraints: DesignConstraints) -> None:
        self.designs, self._constraints = designs, constraints
        self.chips = Chips(designs, load_silicon(), constraints.volume, constraints.nre_usd)
        super().__init__(self.chips, [(precision, KPU_RUNTIME) for precision in designs.precision.tolist()])

    def design(self, index: int) -> Design:
        return Design.custom(self.designs.at(index))

    def only(self, indexes: Indexes) -> Self:
        return type(self)(self.designs[indexes], self._constraints)
