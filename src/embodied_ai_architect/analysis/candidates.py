"""Hardware set-ups that are estimated together, bought or custom, remembering what has been estimated."""

from abc import ABC, abstractmethod
from collections.abc import Iterator, Sequence
from typing import Self

from embodied_ai_architect.analysis import board_evidence
from embodied_ai_architect.analysis.design import Design, NetworkChoice
from embodied_ai_architect.analysis.latency_evidence import fallback_notes, latency_evidence
from embodied_ai_architect.base.errors import InputError
from embodied_ai_architect.estimation.accuracy import estimate_accuracy
from embodied_ai_architect.estimation.boards import Boards
from embodied_ai_architect.estimation.estimate import Estimates
from embodied_ai_architect.estimation.hardware import Hardware, Inference
from embodied_ai_architect.estimation.target_table import Indexes, numbered
from embodied_ai_architect.knowledge.accuracy import load_losses
from embodied_ai_architect.knowledge.device import Device
from embodied_ai_architect.knowledge.networks import load_model, load_network
from embodied_ai_architect.knowledge.store import catalogue
from embodied_ai_architect.knowledge.targets import Target, all_targets, resolve_target, targets_of
from embodied_ai_architect.specs.constraints import DesignConstraints
from embodied_ai_architect.specs.kinds import Precision
from embodied_ai_architect.workload.network import Network


class Candidates(ABC):
    """Set-ups in a fixed order; every estimate has one element for each."""

    def __init__(self, hardware: Hardware, formats: Sequence[tuple[Precision, str]]) -> None:
        self.hardware = hardware
        self.formats, self.format_of = numbered(formats)
        self._inferences: dict[NetworkChoice, Inference] = {}
        self._accuracies: dict[tuple[NetworkChoice, float | None], Estimates] = {}

    def __len__(self) -> int:
        return len(self.format_of)

    @abstractmethod
    def design(self, index: int) -> Design:
        """One set-up, with no networks chosen."""

    @abstractmethod
    def only(self, indexes: Indexes) -> Self:
        """Some of the set-ups."""

    @abstractmethod
    def evidence(self, networks: Sequence[NetworkChoice]) -> dict[str, str]:
        """What the first set-up's latency, energy, memory, cost, mass and area rest on."""

    def refusal(self, choice: NetworkChoice) -> str | None:
        """Why the first set-up cannot run the network, if it cannot."""
        return None

    def notes(self, networks: Sequence[NetworkChoice]) -> Iterator[str]:
        """What would surprise a user of the first set-up."""
        yield from ()

    def inference(self, choice: NetworkChoice) -> Inference:
        """The network alone."""
        if choice not in self._inferences:
            self._inferences[choice] = self.hardware.run(network_of(choice), choice.input_size)
        return self._inferences[choice]

    def accuracy(self, choice: NetworkChoice, stated: float | None) -> Estimates:
        """The network's accuracy at each set-up's precision and runtime."""
        return self.accuracy_by_format(choice, stated).take(self.format_of)

    def accuracy_by_format(self, choice: NetworkChoice, stated: float | None) -> Estimates:
        """The network's accuracy for each of `formats`."""
        if (choice, stated) not in self._accuracies:
            precisions, runtimes = zip(*self.formats, strict=True)
            model = load_model(choice.model, size=choice.input_size)
            self._accuracies[choice, stated] = estimate_accuracy(
                model, load_losses(), choice.input_size, choice.pruning, precisions, runtimes, stated
            )
        return self._accuracies[choice, stated]


class BoardCandidates(Candidates):
    """Ways to run networks on catalogue devices."""

    def __init__(self, targets: Sequence[Target]) -> None:
        self.targets, self.boards = targets, Boards(targets)
        super().__init__(self.boards, [(target.precision, target.runtime) for target in targets])

    def design(self, index: int) -> Design:
        target = self.targets[index]
        return Design(
            hardware=target.device.id,
            host=target.host.id if target.host else None,
            mode=target.mode.name,
            unit=target.unit,
            runtime=target.runtime,
            precision=target.precision,
        )

    def only(self, indexes: Indexes) -> Self:
        return type(self)([self.targets[index] for index in indexes])

    def evidence(self, networks: Sequence[NetworkChoice]) -> dict[str, str]:
        target = self.targets[0]
        times = (
            latency_evidence(self.boards, network_of(choice), self.inference(choice).latency_ms.at(0).basis)
            for choice in networks
        )
        return {
            "latency": " ".join(times),
            "energy": board_evidence.power_evidence(target),
            "memory": board_evidence.memory_evidence(target),
            "cost": board_evidence.price_evidence(target),
            "mass": board_evidence.mass_evidence(target),
            "area": f"The catalogue does not know the die of {target.device.id}.",
        }

    def refusal(self, choice: NetworkChoice) -> str | None:
        return self.boards.refusal(network_of(choice), choice.input_size)

    def notes(self, networks: Sequence[NetworkChoice]) -> Iterator[str]:
        target = self.targets[0]
        usual = next(kind for kind, unit in target.device.units.items() if unit.runtimes)
        if networks and target.precision not in sum(target.device.units[usual].runtimes.values(), ()):
            yield f"The {usual} has no {target.precision}, so the {target.unit} runs the networks."
        for choice in networks:
            yield from fallback_notes(self.boards, network_of(choice), choice.input_size)


def network_of(choice: NetworkChoice) -> Network:
    """The layer table of a chosen network."""
    network = load_network(choice.model, size=choice.input_size)
    return network.pruned(choice.pruning) if choice.pruning else network


def target_of(design: Design) -> Target:
    """The catalogue set-up that a bought design names."""
    return resolve_target(
        design.hardware,
        unit=design.unit,
        mode=design.mode,
        runtime=design.runtime,
        precision=design.precision,
        host=design.host,
    )


def pinned_targets(constraints: DesignConstraints) -> list[Target]:
    """Every catalogue set-up that keeps what the constraints pin, allow and exclude, device by device."""
    targets = _with_pins(constraints)
    allowed, excluded = (
        {catalogue().get(Device, name).id for name in names}
        for names in (constraints.allowed_hardware, constraints.excluded_hardware)
    )
    if allowed and not constraints.hardware:
        targets = [target for target in targets if allowed & {target.device.id, target.computer.id}]
    if excluded:
        targets = [target for target in targets if not excluded & {target.device.id, target.computer.id}]
    if not targets:
        raise InputError("No device is left: the allowed and the excluded hardware conflict with the pins.")
    return targets


def _with_pins(constraints: DesignConstraints) -> list[Target]:
    pins = {
        field: pin
        for field in ("mode", "unit", "runtime", "precision")
        if (pin := getattr(constraints, field))
    }
    if not (pins or constraints.hardware or constraints.host):
        return all_targets()
    devices = (
        [catalogue().get(Device, constraints.hardware)] if constraints.hardware else catalogue().all(Device)
    )
    targets: list[Target] = []
    for device in devices:
        host = constraints.host if device.hosts or constraints.hardware else None
        try:
            usual = resolve_target(device, host=host, **pins)
        except InputError:
            if constraints.hardware:
                raise
            continue
        fitting = (
            t for t in targets_of(device) if all(getattr(t, pin) == getattr(usual, pin) for pin in pins)
        )
        targets += [target._replace(host=usual.host) for target in fitting]
    if not targets:
        wanted = ", ".join(f"{field} {pin!r}" for field, pin in pins.items())
        raise InputError(f"No device in the catalogue has {wanted}.")
    return targets


def candidate_for(design: Design, constraints: DesignConstraints) -> Candidates:
    """The one set-up of a design."""
    if design.soc is None:
        return BoardCandidates([target_of(design)])
    from embodied_ai_architect.analysis.chip_candidates import ChipCandidates
    from embodied_ai_architect.estimation.soc.columns import Designs

    return ChipCandidates(Designs.of([design.soc]), constraints)
