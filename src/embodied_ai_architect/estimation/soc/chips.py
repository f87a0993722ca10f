"""Custom SoCs as whole computers, which take the same networks and give the same estimates as boards."""

from collections.abc import Iterable, Sequence
from functools import cached_property

import numpy as np

from embodied_ai_architect.estimation.estimate import Basis, Estimates, Floats
from embodied_ai_architect.estimation.hardware import Computers, Inference
from embodied_ai_architect.estimation.soc.columns import Designs
from embodied_ai_architect.estimation.soc.cost import chip_usd, design_usd
from embodied_ai_architect.estimation.soc.design import SocDesign
from embodied_ai_architect.estimation.soc.kpu import Frame, Kpu
from embodied_ai_architect.estimation.soc.mapping import kernels_of
from embodied_ai_architect.estimation.soc.process import REFERENCE_NM, max_clock_mhz
from embodied_ai_architect.knowledge.silicon import Silicon
from embodied_ai_architect.specs.tasks import Size
from embodied_ai_architect.workload.network import Network

ASSUMED_VOLUME = 100_000

# The 90% ranges of what no published design checks, as factors. All assumed.
_BLOCK_AREA_SPREAD = 1.4
_STANDING_POWER_SPREAD = 1.4
_DRAM_ENERGY_SPREAD = 1.5
_PARTS_COST_SPREAD = 1.6
_BOARD_SPREAD = 1.4
_NRE_SPREAD = 2.5
_MEMORY_SPREAD = 1.3


class Chips:
    """Many designs at once. Without `volume`, NRE is spread over `ASSUMED_VOLUME` units."""

    def __init__(
        self,
        designs: Designs | Sequence[SocDesign],
        silicon: Silicon,
        volume: float | None = None,
        nre_usd: float | None = None,
    ) -> None:
        self.designs = designs if isinstance(designs, Designs) else Designs.of(designs)
        self.kpu = Kpu(self.designs, silicon)
        self.voltage_v = self.kpu.voltage_v
        self.volume = volume or ASSUMED_VOLUME
        self.stated_volume, self.stated_nre_usd = volume, nre_usd
        self._parts = silicon.parts
        self._cpu_clock = self.kpu.process.max_clock_mhz / max_clock_mhz(silicon, REFERENCE_NM)

    def run(self, network: Network, size: Size | None) -> Inference:
        """The network at this input size, or at its own. Every operator runs on the KPU."""
        kernels = kernels_of(network, size)
        frame = self.kpu.run(kernels)
        memory_mb = (network.params + kernels.peak_activations) * self.kpu.value_bytes / 1e6
        return Inference(
            latency_ms=self.kpu.time_range(frame.latency_ms),
            interval_ms=self.kpu.time_range(frame.interval_ms),
            energy_mj=self.energy_mj(frame) * (1 / self._parts.regulator_efficiency),
            memory_mb=self._assumed(memory_mb, _MEMORY_SPREAD),
            traffic_mb=frame.dram_bytes / 1e6,
            cpu_ms=np.zeros(len(self.designs)),
        )

    def energy_mj(self, frame: Frame) -> Estimates:
        """What a frame adds to the standing draw, after the regulators."""
        dram_mj = self._assumed(self.dram_mj(frame), _DRAM_ENERGY_SPREAD)
        return self.kpu.power_range(frame.array_mj + frame.sram_mj) + dram_mj

    def dram_mj(self, frame: Frame) -> Floats:
        """The energy of a frame's traffic, in the DRAM and its interface."""
        return frame.dram_bytes * (8 * self._parts.dram_pj_per_bit / 1e9)

    @cached_property
    def computers(self) -> Computers:
        """Each chip on a board, with its DRAM and regulators. Power is drawn from the board's supply."""
        designs, parts = self.designs, self._parts
        none, supply = np.zeros(len(designs)), 1 / parts.regulator_efficiency
        return Computers(
            idle_w=(self.chip_idle_w + self._assumed(none + parts.board_w, _BOARD_SPREAD)) * supply,
            max_w=none + np.inf,  # no power mode caps a custom chip: it draws what its work takes
            price_usd=self.unit_usd + self.nre_usd * (1 / self.volume),
            mass_g=self._assumed(parts.board_g + parts.dram_package_g * self._dram_packages, _BOARD_SPREAD),
            memory_mb=designs.dram_mb,
            reserved_mb=self._assumed(none + parts.system_mb, _MEMORY_SPREAD),
            bandwidth_gbs=designs.dram_gbs,
            cpu_cores=designs.cpu_cores,
            cpu_speed=parts.cpu_speed * self._cpu_clock,
            cpu_core_w=parts.cpu_core_w * self._cpu_clock * self.kpu.process.logic_energy * supply,
            cuda_gflops=none,
            cuda_w=none,
            networks_on_cpu=none,
            networks_on_cuda=none,
            area_mm2=self.area_mm2,
        )

    @cached_property
    def blocks_mm2(self) -> dict[str, Floats]:
        """The die, by block."""
        designs, parts, kpu = self.designs, self._parts, self.kpu
        logic, analog = kpu.logic_scale, kpu.process.analog_area
        return {
            "mac_array": kpu.array_mm2,
            "sram": kpu.sram_mm2,
            "cpu": designs.cpu_cores * parts.cpu_core_mm2 * logic,
            "image_processor": designs.isp_mpixels_s * parts.isp_mm2_per_mpixel_s * logic,
            "interconnect": parts.uncore_mm2 * logic,
            "dram_interface": designs.dram_gbs * parts.dram_phy_mm2_per_gbs * analog,
            "io": (parts.pads_mm2 + designs.cameras * parts.camera_phy_mm2) * analog,
        }

    @cached_property
    def area_mm2(self) -> Estimates:
        """The whole die."""
        kpu_mm2 = self.kpu.array_mm2 + self.kpu.sram_mm2
        rest_mm2 = _sum(self.blocks_mm2.values()) - kpu_mm2
        return self.kpu.area_range(kpu_mm2) + self._on_node(rest_mm2, _BLOCK_AREA_SPREAD)

    @cached_property
    def standing_w(self) -> dict[str, Floats]:
        """What is drawn with the cameras streaming and nothing computed, after the regulators."""
        designs, parts, process = self.designs, self._parts, self.kpu.process
        logic_mm2 = _sum(self.blocks_mm2[block] for block in ("cpu", "image_processor", "interconnect"))
        logic_w = parts.uncore_w + designs.isp_mpixels_s * parts.isp_nj_per_pixel / 1000
        interfaces_w = designs.cameras * parts.camera_phy_w + designs.dram_gbs * parts.dram_phy_w_per_gbs
        return {
            "leakage": self.kpu.leakage_w + logic_mm2 * process.leakage_mw_mm2 / 1000,
            "rest_of_chip": logic_w * process.logic_energy + interfaces_w,
            "dram": designs.dram_mb / 1024 * parts.dram_standby_w_per_gb,
        }

    @cached_property
    def chip_idle_w(self) -> Estimates:
        """The standing draw of the chip and its DRAM."""
        return self._on_node(_sum(self.standing_w.values()), _STANDING_POWER_SPREAD)

    @cached_property
    def items_usd(self) -> dict[str, Floats]:
        """A packaged, tested chip and its DRAM, by item."""
        parts = self._parts
        capacity_usd = self.designs.dram_mb / 1024 * parts.dram_usd_per_gb
        dram_usd = capacity_usd + self._dram_packages * parts.dram_package_usd
        return chip_usd(self.area_mm2.value, self.kpu.process, parts) | {"dram": dram_usd}

    @cached_property
    def parts_usd(self) -> Estimates:
        """One chip and its DRAM, without NRE."""
        return self._on_node(_sum(self.items_usd.values()), _PARTS_COST_SPREAD)

    @cached_property
    def unit_usd(self) -> Estimates:
        """One whole computer, without NRE."""
        return self.parts_usd + self._assumed(
            np.full(len(self.designs), self._parts.board_usd), _BOARD_SPREAD
        )

    @cached_property
    def nre_usd(self) -> Estimates:
        """What is paid once: the user's figure, taken as exact, or an estimate from the node and the area."""
        if self.stated_nre_usd is not None:
            return self._assumed(np.full(len(self.designs), self.stated_nre_usd), 1.0)
        return self._on_node(design_usd(self.area_mm2.value, self.kpu.process, self._parts), _NRE_SPREAD)

    @property
    def _dram_packages(self) -> Floats:
        return np.ceil(self.designs.dram_gbs / self._parts.dram_package_gbs)

    def _on_node(self, value: Floats, spread: float) -> Estimates:
        return self._assumed(value, np.exp(np.hypot(np.log(spread), np.log(self.kpu.node_spread))))

    @staticmethod
    def _assumed(value: Floats, spread: Floats | float) -> Estimates:
        return Estimates.within(value, spread, Basis.ASSUMED)


def _sum(columns: Iterable[Floats]) -> Floats:
    return np.asarray(sum(columns))
