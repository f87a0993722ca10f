"""A design: the hardware, how it is set up, and the network for each stage."""

from pathlib import PurePath
from typing import Self

from embodied_ai_architect.base.records import Fraction, Record
from embodied_ai_architect.estimation.soc.design import SocDesign
from embodied_ai_architect.specs.kinds import Precision, UnitKind
from embodied_ai_architect.specs.tasks import Size

CUSTOM_SOC = "custom-soc"
KPU_RUNTIME = "kpu"


class NetworkChoice(Record):
    """The network that one stage runs."""

    stage: str
    model: str
    input_size: Size | None = None
    pruning: Fraction = 0

    @property
    def label(self) -> str:
        """As in "yolov8s at 384x640, 25% pruned"."""
        size = f" at {self.input_size}" if self.input_size else ""
        return f"{PurePath(self.model).name}{size}" + (f", {self.pruning:.0%} pruned" if self.pruning else "")


class Design(Record):
    """Every choice that the optimizer can make. The rest of the pipeline follows from the constraints."""

    hardware: str
    host: str | None = None
    mode: str
    unit: UnitKind
    runtime: str
    precision: Precision
    soc: SocDesign | None = None
    networks: tuple[NetworkChoice, ...] = ()

    @classmethod
    def custom(cls, soc: SocDesign) -> Self:
        """A custom SoC, with no networks chosen yet."""
        mode = f"{soc.clock_mhz:g} MHz"
        return cls(
            hardware=CUSTOM_SOC, mode=mode, unit="npu", runtime=KPU_RUNTIME, precision=soc.precision, soc=soc
        )

    @property
    def hardware_label(self) -> str:
        """The hardware and its set-up, for people."""
        if self.soc:
            return f"custom SoC ({self.soc.label})"
        host = f" with {self.host}" if self.host else ""
        running = f", {self.unit}, {self.runtime}, {self.precision}" if self.networks else ""
        return f"{self.hardware}{host} (mode {self.mode}{running})"

    @property
    def label(self) -> str:
        """The whole design in one line."""
        networks = " and ".join(network.label for network in self.networks)
        return f"{networks} on {self.hardware_label}" if networks else self.hardware_label
