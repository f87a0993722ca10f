"""What one run of a pipeline stage costs, on each candidate."""

from dataclasses import dataclass, replace
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from embodied_ai_architect.estimation.estimate import Basis, Estimates, Floats, choose
from embodied_ai_architect.estimation.hardware import Computers, Inference
from embodied_ai_architect.knowledge.algorithm import Algorithm, Kernel
from embodied_ai_architect.specs.tasks import Size
from embodied_ai_architect.workload.network import Network

REFERENCE_GPU_GFLOPS = 1000.0
REFERENCE_GPU_GBS = 64.0

# All assumed.
_CAMERA_PIXEL_WEIGHT = 0.25  # of a source pixel in a resize, against a value that is normalised or decoded
_BYTES_PER_HOST_VALUE = 8  # read and written once as a float
_BYTES_PER_PIXEL = 12  # a colour image, read and written twice
_POWER_SPREAD = 1.3
_MEMORY_SPREAD = 2.0
# Inside an application, heat, other work and older software can make a network this much slower than in a
# benchmark. Chosen with the published whole-frame times in view.
_APPLICATION_SLOWDOWN = 1.4
_STATED_TIME_SPREAD = 1.5  # the user's figure may be from another CPU


class Occupancy(NamedTuple):
    """How long one run keeps each unit from other work, in milliseconds. The CPU's is summed over cores."""

    cpu: Estimates
    gpu: Estimates
    accelerator: Estimates


@dataclass(frozen=True, slots=True)
class StageCost:
    """One run on one stream."""

    latency_ms: Estimates
    cpu_time_ms: Estimates  # the part of the latency spent on the CPU
    occupancy_ms: Occupancy
    energy_mj: Estimates
    memory_mb: Estimates
    traffic_mb: Floats

    @property
    def runs(self) -> NDArray[np.bool_]:
        """Whether each candidate can run the stage at all."""
        return ~np.isnan(self.latency_ms.value)


def gpu_speed(gflops: Floats | float, bandwidth_gbs: Floats | float) -> Floats:
    """sqrt(peak * bandwidth), relative to the reference GPU: vision kernels wait on both about equally."""
    return np.asarray(np.sqrt(gflops / REFERENCE_GPU_GFLOPS * bandwidth_gbs / REFERENCE_GPU_GBS))


def host_values(network: Network, size: Size | None, camera: Size) -> float:
    """The values that the CPU touches to feed a network and decode its result."""
    resized = _CAMERA_PIXEL_WEIGHT * camera.height * camera.width if size else 0
    height, width = size or network.size or (1, 1)
    return resized + float(
        (network.input_elements(height, width) + network.output_elements(height, width))[0]
    )


def network_cost(inference: Inference, host: Algorithm, values: float, computers: Computers) -> StageCost:
    """A network with its pre- and post-processing, which take `values` through the CPU."""
    host_ms = _kernel_ms(host, "cpu", values, computers.cpu_speed)
    on_cpu, on_gpu = computers.networks_on_cpu, computers.networks_on_cuda
    fallback_ms = inference.latency_ms * (inference.cpu_ms * (1 - on_cpu) / inference.latency_ms.value)
    network_ms = replace(inference.latency_ms, high=inference.latency_ms.widened(_APPLICATION_SLOWDOWN).high)
    return StageCost(
        latency_ms=(network_ms + host_ms).at_best(Basis.CALIBRATED),
        cpu_time_ms=inference.latency_ms * on_cpu + host_ms + fallback_ms,
        occupancy_ms=Occupancy(
            cpu=inference.interval_ms * (on_cpu * computers.cpu_cores) + host_ms + fallback_ms,
            gpu=inference.interval_ms * on_gpu,
            accelerator=inference.interval_ms * (1 - on_cpu - on_gpu),
        ),
        energy_mj=inference.energy_mj + host_ms * computers.cpu_core_w,
        memory_mb=inference.memory_mb,
        traffic_mb=inference.traffic_mb + values * _BYTES_PER_HOST_VALUE / 1e6,
    )


def algorithm_cost(algorithm: Algorithm, size: Size | None, computers: Computers) -> StageCost:
    """A classical algorithm: on the GPU where both allow, else on the CPU. NaN where it cannot run."""
    size = size or algorithm.input_size
    pixels = size.height * size.width if size else 0
    on_gpu = (computers.cuda_gflops > 0) & (algorithm.cuda is not None)
    threads = algorithm.cpu.threads if algorithm.cpu else 1
    cores_used = np.minimum(threads, computers.cpu_cores)
    speed = gpu_speed(np.where(on_gpu, computers.cuda_gflops, np.nan), computers.bandwidth_gbs)
    latency_ms = choose(
        on_gpu,
        _kernel_ms(algorithm, "cuda", pixels, speed),
        _kernel_ms(algorithm, "cpu", pixels, computers.cpu_speed * cores_used / threads),
    )
    return _busy_for(
        latency_ms, on_gpu.astype(np.float64), cores_used, algorithm.memory_mb, pixels, computers
    )


def stated_cost(cpu_ms: float, computers: Computers) -> StageCost:
    """Work on one CPU core whose duration the user gave."""
    one = np.ones_like(computers.cpu_cores)
    return _busy_for(
        Estimates.within(cpu_ms * one, _STATED_TIME_SPREAD, Basis.ASSUMED), 0 * one, one, 0, 0, computers
    )


def _busy_for(
    latency_ms: Estimates,
    on_gpu: Floats,
    cores_used: Floats,
    memory_mb: float,
    pixels: int,
    computers: Computers,
) -> StageCost:
    cores = cores_used * (1 - on_gpu)
    watts = cores * computers.cpu_core_w + on_gpu * computers.cuda_w
    return StageCost(
        latency_ms=latency_ms,
        cpu_time_ms=latency_ms * (1 - on_gpu),
        occupancy_ms=Occupancy(cpu=latency_ms * cores, gpu=latency_ms * on_gpu, accelerator=latency_ms * 0.0),
        energy_mj=(latency_ms * watts).widened(_POWER_SPREAD),
        memory_mb=Estimates.within(np.full_like(watts, memory_mb), _MEMORY_SPREAD, Basis.ASSUMED),
        traffic_mb=np.full_like(watts, pixels * _BYTES_PER_PIXEL / 1e6),
    )


def _kernel_ms(algorithm: Algorithm, unit: str, pixels: float, speed: Floats) -> Estimates:
    """reference time * (pixels / reference pixels) / speed."""
    kernel: Kernel | None = getattr(algorithm, unit)
    if kernel is None:
        return Estimates.within(speed * np.nan, 1.0, Basis.ASSUMED)
    reference = algorithm.input_size
    scale = pixels / (reference.height * reference.width) if reference else 1.0
    basis = Basis.ASSUMED if algorithm.is_assumed(unit) else Basis.DATASHEET
    return Estimates.within(kernel.reference_ms * scale / speed, kernel.spread, basis)
