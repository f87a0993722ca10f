"""Sentences that say what a network's time on a board rests on."""

from collections.abc import Iterator

from embodied_ai_architect.analysis.result import number
from embodied_ai_architect.estimation.boards import Boards
from embodied_ai_architect.estimation.estimate import BasisName
from embodied_ai_architect.estimation.latency.groups import Novelty
from embodied_ai_architect.specs.tasks import Size
from embodied_ai_architect.workload.network import Network

_NOTABLE_FALLBACK = 0.05  # of the network's time
_NEAREST = {
    Novelty.SIZE: "related networks were measured on {key}",
    Novelty.FAMILY: "other kinds of network were measured on {key}",
    Novelty.RUNTIME: "this unit was measured only with another runtime or precision",
    Novelty.DEVICE: "it is carried over from other devices with this architecture and runtime",
    Novelty.ARCHITECTURE: "only other architectures or runtimes were measured",
}


def latency_evidence(boards: Boards, network: Network, basis: BasisName) -> str:
    """How near the first target's case is to a measurement."""
    nearest = (
        "this very case was measured" if basis == "measured" else _NEAREST[boards.latency.novelty(network)]
    )
    return (
        f"The time of {network.name} is summed layer by layer and fitted to measurements; "
        f"{nearest.format(key=boards.targets[0].key)}."
    )


def fallback_notes(boards: Boards, network: Network, size: Size | None) -> Iterator[str]:
    """What the first target leaves to the CPU, if that takes time worth knowing of."""
    if kinds := boards.latency.fallback(network):
        timing = boards.latency.run(network, size)
        if timing.fallback_ms[0] > _NOTABLE_FALLBACK * timing.latency_ms.value[0]:
            yield (
                f"The {boards.targets[0].unit} cannot run the {', '.join(kinds)} layers of {network.name}. "
                f"They fall back to the CPU, for {number(timing.fallback_ms[0])} of its "
                f"{number(timing.latency_ms.value[0])} ms."
            )
