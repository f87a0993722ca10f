"""What the whole-system estimate needs from hardware, be it bought or custom."""

from dataclasses import dataclass
from typing import Protocol

from embodied_ai_architect.estimation.estimate import Estimates, Floats
from embodied_ai_architect.specs.tasks import Size
from embodied_ai_architect.workload.network import Network


@dataclass(frozen=True, slots=True)
class Inference:
    """One network at batch 1, on each candidate."""

    latency_ms: Estimates
    interval_ms: Estimates  # between results when the unit is kept full: 1000 / throughput
    energy_mj: Estimates  # above idle
    memory_mb: Estimates  # weights and peak activations
    traffic_mb: Floats  # to and from the CPU's DRAM
    cpu_ms: Floats  # the part of the latency that CPU cores spend, as when operators fall back


@dataclass(frozen=True, slots=True)
class Computers:
    """Each candidate as a whole computer: an accelerator with its host, a module with its carrier."""

    idle_w: Estimates
    max_w: Floats  # the most it can draw in its power mode
    price_usd: Estimates
    mass_g: Estimates  # without a heat sink
    memory_mb: Floats  # installed
    reserved_mb: Estimates  # taken by the operating system and the runtime
    bandwidth_gbs: Floats  # of the memory that the CPU uses
    cpu_cores: Floats
    cpu_speed: Floats  # of one core on scalar code, as gigahertz of a Cortex-A78
    cpu_core_w: Floats  # above idle, for one busy core
    cuda_gflops: Floats  # FP32 peak of a GPU that runs CUDA kernels; 0 without one
    cuda_w: Floats  # above idle, with that GPU busy
    networks_on_cpu: Floats  # 1 where the networks' unit is the CPU, else 0
    networks_on_cuda: Floats  # 1 where it is that GPU, else 0
    area_mm2: Estimates  # of a custom die; NaN for bought hardware


class Hardware(Protocol):
    """Candidates that are estimated together. Every array has one element for each."""

    @property
    def computers(self) -> Computers: ...

    def run(self, network: Network, size: Size | None) -> Inference:
        """The network at this input size, or at its own."""
        ...
