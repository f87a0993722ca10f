"""What the custom SoC model knows: process nodes, the parts of a chip, and the KPU's fitted constants."""

from typing import Annotated, ClassVar, NamedTuple, Self

from pydantic import Field, model_validator

from embodied_ai_architect.base.records import NonNegative, Positive, Record
from embodied_ai_architect.knowledge.entry import Entry
from embodied_ai_architect.knowledge.store import catalogue
from embodied_ai_architect.specs.kinds import BYTES_PER_VALUE, Precision

Share = Annotated[float, Field(gt=0, le=1)]
ByPrecision = Annotated[dict[Precision, Positive], Field(min_length=len(BYTES_PER_VALUE))]
Range = tuple[Positive, Positive]


class ProcessNode(Entry):
    """A manufacturing process. Ratios are to 7 nm, each node at its nominal voltage."""

    folder: ClassVar[str] = "nodes"
    noun: ClassVar[str] = "process node"

    node_nm: Positive
    logic_area: Positive
    analog_area: Positive
    sram_bitcell_um2: Positive
    logic_energy: Positive
    sram_energy: Positive
    leakage_mw_mm2: Positive = Field(description="Of warm logic at the nominal voltage.")
    nominal_v: Positive
    min_v: Positive
    min_v_clock_mhz: Positive = Field(description="The KPU's highest clock at `min_v`.")
    max_v: Positive
    max_clock_mhz: Positive = Field(description="And at `max_v`.")
    wafer_usd: Positive = Field(description="For 300 mm.")
    defects_per_cm2: Positive
    nre_300mm2_musd: Positive = Field(description="Design and first tape-out of a 300 mm2 chip.")

    @model_validator(mode="after")
    def _clock_rises_with_voltage(self) -> Self:
        if self.max_v <= self.min_v or self.max_clock_mhz <= self.min_v_clock_mhz:
            raise ValueError("max_v must be above min_v, and max_clock_mhz above min_v_clock_mhz.")
        return self


class SocParts(Entry):
    """The constants that are not fitted. On-chip figures are at 7 nm and its nominal voltage."""

    folder: ClassVar[str] = "soc_parts"
    noun: ClassVar[str] = "set of SoC parts"

    mac_pj: ByPrecision
    mac_area: ByPrecision = Field(description="Relative to INT8.")
    sram_1mb_pj_per_byte: Positive
    sram_array_efficiency: Share
    sram_leakage: Positive = Field(description="Per area, relative to logic.")

    cpu_core_mm2: Positive
    cpu_core_w: Positive
    cpu_speed: Positive = Field(description="As gigahertz of a Cortex-A78.")
    isp_mm2_per_mpixel_s: NonNegative
    isp_nj_per_pixel: NonNegative
    camera_phy_mm2: NonNegative
    camera_phy_w: NonNegative
    dram_phy_mm2_per_gbs: NonNegative
    dram_phy_w_per_gbs: NonNegative
    uncore_mm2: NonNegative = Field(description="Interconnect, shared cache, security and controllers.")
    uncore_w: NonNegative
    pads_mm2: NonNegative = Field(description="Pad ring, PLLs and slow interfaces.")

    dram_pj_per_bit: Positive
    dram_standby_w_per_gb: NonNegative
    dram_usd_per_gb: NonNegative
    dram_package_gbs: Positive
    dram_package_usd: NonNegative = Field(description="Beyond its capacity: the package and its routing.")
    dram_package_g: NonNegative

    scribe_mm: NonNegative
    wafer_edge_mm: NonNegative
    package_area_ratio: Positive
    substrate_usd_per_mm2: NonNegative
    bump_usd_per_mm2: NonNegative
    bonding_yield: Share
    assembly_usd: NonNegative
    test_usd: NonNegative
    test_usd_per_mm2: NonNegative
    package_nre_usd: NonNegative
    package_nre_usd_per_mm2: NonNegative

    board_usd: NonNegative = Field(description="Circuit board, PMIC, flash, connectors and assembly.")
    board_g: Positive
    board_w: NonNegative
    regulator_efficiency: Share
    system_mb: Positive = Field(description="Memory for the operating system and the runtime.")


class KpuConstants(Record):
    """What is fitted to published accelerators, at 7 nm and its nominal voltage."""

    mac_um2: Positive  # an INT8 MAC with its registers, accumulators and share of the vector unit
    sram_overhead: Positive  # area over that of the densest macro: small banks, wide ports, crossbar
    control_mm2: Positive
    logic_shrink: Positive  # wires keep a block from shrinking as its gates do: area ~ logic_area ** this
    dram_efficiency: Share
    overlap: Share  # of the shorter of a layer's arithmetic and transfers that the longer hides
    launch_cycles: Positive
    mac_activity: Positive  # energy over the bare figure: operands that are zero switch little
    delivery_overhead: Positive  # energy of a byte brought to the array, over a bare SRAM read
    control_pj: Positive  # each cycle that the KPU runs


class KpuFit(Entry):
    """Fitted constants, and the range of published over predicted for designs left out of the fit."""

    folder: ClassVar[str] = "kpu_fits"
    noun: ClassVar[str] = "KPU fit"

    constants: KpuConstants
    area_range: Range
    time_range: Range
    power_range: Range


class Silicon(NamedTuple):
    """All that the custom SoC model needs."""

    nodes: tuple[ProcessNode, ...]  # finest first
    parts: SocParts
    fit: KpuFit

    @property
    def nodes_nm(self) -> tuple[float, ...]:
        """The listed nodes, coarsest first."""
        return tuple(node.node_nm for node in reversed(self.nodes))


def load_silicon() -> Silicon:
    """The package's figures, or the user's where their data folder has entries with the same ids."""
    store = catalogue()
    nodes = {node.node_nm: node for node in store.all(ProcessNode)}
    return Silicon(
        tuple(nodes[node_nm] for node_nm in sorted(nodes)),
        store.get(SocParts, "default"),
        store.get(KpuFit, "default"),
    )
