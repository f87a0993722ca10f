"""Custom chips as candidates."""

from collections.abc import Sequence
from typing import Self

from embodied_ai_architect.analysis.candidates import Candidates, network_of
from embodied_ai_architect.analysis.design import KPU_RUNTIME, Design, NetworkChoice
from embodied_ai_architect.estimation.soc import evidence
from embodied_ai_architect.estimation.soc.breakdown import layer_costs
from embodied_ai_architect.estimation.soc.chips import Chips
from embodied_ai_architect.estimation.soc.columns import Designs
from embodied_ai_architect.estimation.soc.mapping import kernels_of
from embodied_ai_architect.estimation.target_table import Indexes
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

    def evidence(self, networks: Sequence[NetworkChoice]) -> dict[str, str]:
        chips = self.chips
        layers = [
            layer
            for choice in networks
            for layer in layer_costs(chips.kpu, kernels_of(network_of(choice), choice.input_size))
        ]
        return {
            "latency": " ".join(evidence.speed_evidence(chips, layers)),
            "energy": " ".join(evidence.power_evidence(chips)),
            "memory": "Weights and peak activations, plus an assumed allowance for the system.",
            "cost": " ".join(evidence.cost_evidence(chips)),
            "mass": "The board and its DRAM packages are assumed.",
            "area": " ".join(evidence.area_evidence(chips)),
        }
