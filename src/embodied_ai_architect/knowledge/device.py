"""A board, module or accelerator: its units, power modes and what it costs to carry."""

from typing import ClassVar, Literal, Self

from pydantic import Field, model_validator

from embodied_ai_architect.base.records import Count, NonNegative, Positive, Record
from embodied_ai_architect.knowledge.entry import Entry
from embodied_ai_architect.specs.kinds import Precision, UnitKind

CUDA_ARCHITECTURES = ("maxwell", "pascal", "volta", "turing", "ampere", "ada", "blackwell")


class Unit(Record):
    """A processor on a device, at the cores and clock of the device's highest power mode."""

    architecture: str = Field(description="Units of one architecture share fitted parameters.")
    cores: Count = Field(description="Those that work on networks: a CPU's big cores, a GPU's CUDA cores.")
    clock_mhz: Positive
    peak_gops: dict[Precision, Positive] = Field(min_length=1, description="Dense, all cores, 2 per MAC.")
    runtimes: dict[str, tuple[Precision, ...]] = Field(
        default_factory=dict, description="The usual runtime first, and for each its usual precision first."
    )
    parallel_inferences: Count = Field(1, description="Independent cores, of which one inference uses one.")
    sram_mb: Positive | None = Field(None, description="Last-level cache, or on-chip memory for networks.")
    active_w: Positive = Field(description="Above idle, with all its cores working hard.")
    speed_per_clock: Positive = Field(1, description="Of a CPU core on scalar code; a Cortex-A78 is 1.")
    lacks: tuple[Literal["attention", "recurrent"], ...] = Field(
        (), description="Kinds of layer that its tools can neither run nor hand to a CPU."
    )


class Clock(Record):
    """How a power mode runs one unit."""

    cores: Count
    clock_mhz: Positive


class Mode(Record):
    """A power mode. What it leaves out is as in the highest mode."""

    name: str
    power_limit_w: Positive | None = Field(None, description="A budget, not a draw.")
    memory_bandwidth_gbs: Positive | None = None
    units: dict[UnitKind, Clock] = Field(default_factory=dict)


class Device(Entry):
    """Compute that can be bought. An accelerator's figures are its own; its host's are added to them."""

    folder: ClassVar[str] = "devices"
    noun: ClassVar[str] = "device"

    vendor: str = ""
    units: dict[UnitKind, Unit] = Field(min_length=1, description="The usual one for networks first.")
    modes: tuple[Mode, ...] = Field((Mode(name="default"),), min_length=1, description="The highest first.")
    memory_gb: Positive | None = Field(None, description="None for an accelerator that uses its host's.")
    memory_bandwidth_gbs: Positive
    os_memory_mb: NonNegative = 0
    hosts: tuple[str, ...] = Field((), description="An accelerator's hosts, the usual one first.")
    host_link_gbs: Positive | None = Field(
        None, description="Usable gigabytes a second on the link to or of a host."
    )
    idle_w: NonNegative
    carrier_w: NonNegative = Field(0, description="What a module's carrier board adds.")
    price_usd: Positive | None = None
    carrier_price_usd: NonNegative = Field(0, description="What a module needs to become a computer.")
    mass_g: Positive | None = Field(None, description="Without a heat sink.")
    carrier_mass_g: NonNegative = 0
    process_nm: Positive | None = None
    in_production: bool = True
    embedded: bool = Field(True, description="False for desktop and server parts, which no design picks.")

    @property
    def busy_w(self) -> float:
        """With the usual unit working hard in the highest mode, without carrier or host."""
        return self.idle_w + next(iter(self.units.values())).active_w

    @model_validator(mode="after")
    def _is_whole(self) -> Self:
        if self.hosts and self.host_link_gbs is None:
            raise ValueError("an accelerator needs `host_link_gbs` beside `hosts`.")
        if not self.hosts and ("cpu" not in self.units or self.memory_gb is None):
            raise ValueError("a computer needs a `cpu` unit and `memory_gb`; an accelerator needs `hosts`.")
        for mode in self.modes:
            if strangers := mode.units.keys() - self.units.keys():
                raise ValueError(f"mode {mode.name} sets the clock of a {min(strangers)}, but there is none.")
        return self
