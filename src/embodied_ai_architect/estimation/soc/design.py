"""The parameters of a custom SoC."""

from pydantic import Field

from embodied_ai_architect.base.records import Record
from embodied_ai_architect.specs.kinds import Precision


class SocDesign(Record):
    """A KPU (MAC array and SRAM) with its DRAM, CPU cluster and image processor, on one process node."""

    macs: int = Field(ge=8, le=2**22, description="Multiply-accumulates a cycle, at `precision`.")
    precision: Precision = "int8"
    sram_kb: float = Field(ge=8, le=2**20)
    clock_mhz: float = Field(ge=1)
    voltage_v: float | None = Field(None, gt=0, description="Unset: the lowest that holds the clock.")
    dram_gbs: float = Field(ge=0.01, le=100_000, description="Peak bandwidth.")
    dram_mb: float = Field(2048, ge=16, le=2**18)
    node_nm: float = Field(ge=2, le=180)
    cpu_cores: int = Field(4, ge=1, le=64)
    cameras: int = Field(1, ge=0, le=32, description="Four-lane MIPI inputs.")
    isp_mpixels_s: float = Field(125, ge=0, le=20_000, description="Over all cameras; 125 is 1080p at 60 Hz.")

    @property
    def label(self) -> str:
        """The design in one line, for people."""
        return (
            f"KPU of {self.macs:,} {self.precision} MACs at {self.clock_mhz:,.0f} MHz, "
            f"{self.sram_kb:,.0f} KB SRAM, {self.dram_gbs:g} GB/s DRAM, {self.node_nm:g} nm"
        )
