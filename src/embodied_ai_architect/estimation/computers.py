"""Catalogue devices as whole computers: a module with its carrier, an accelerator with its host."""

import math
from collections.abc import Sequence

import numpy as np

from embodied_ai_architect.estimation import memory, power
from embodied_ai_architect.estimation.estimate import Basis, Estimates, Floats
from embodied_ai_architect.estimation.hardware import Computers
from embodied_ai_architect.estimation.target_table import Groups, TargetTable
from embodied_ai_architect.knowledge.device import CUDA_ARCHITECTURES, Device
from embodied_ai_architect.knowledge.targets import Target

# The 90% range of a figure with a source, and of one without, as factors. All assumed.
_SPREADS = {"idle_w": (1.2, 1.35), "price_usd": (1.05, 1.3), "mass_g": (1.05, 1.3)}
_CARRIER_FIELDS = {"idle_w": "carrier_w", "price_usd": "carrier_price_usd", "mass_g": "carrier_mass_g"}
_MB_PER_GB = 2**30 / 1e6  # memory is sold in powers of two


def computers_of(targets: Sequence[Target]) -> Computers:
    """The computer of each target. Targets that differ only in how they run networks share the work."""
    table = TargetTable.of(targets)
    figures = table.by("device", "host", "mode").figures(_figures)
    max_w, memory_mb, os_mb, bandwidth_gbs, cpu_cores, cpu_speed, cpu_core_w, cuda_gflops, cuda_w = figures
    idle_w, price_usd, mass_g = (_summed(field, table.by("device", "host")) for field in _SPREADS)
    systems = table.units.labels(lambda target: target.computer.os_memory_mb)
    runtime_mb = table.by_labels(systems, table.by("unit", "runtime").rows).figures(memory.runtime_mb)
    on_cpu, on_gpu = table.formats.figures(lambda target: (target.unit == "cpu", target.unit == "gpu"))
    return Computers(
        idle_w=idle_w,
        max_w=max_w,
        price_usd=price_usd,
        mass_g=mass_g,
        memory_mb=memory_mb,
        reserved_mb=Estimates.within(os_mb + runtime_mb, memory.RESERVED_SPREAD, Basis.ASSUMED),
        bandwidth_gbs=bandwidth_gbs,
        cpu_cores=cpu_cores,
        cpu_speed=cpu_speed,
        cpu_core_w=cpu_core_w,
        cuda_gflops=cuda_gflops,
        cuda_w=cuda_w,
        networks_on_cpu=on_cpu,
        networks_on_cuda=on_gpu * (cuda_gflops > 0),
        area_mm2=Estimates.within(np.full(len(targets), np.nan), 1.0, Basis.ASSUMED),
    )


def _figures(target: Target) -> tuple[float, ...]:
    device, computer = target.device, target.computer
    mode = target.host.modes[0] if target.host else target.mode
    cpu = computer.units["cpu"]
    cpu_clock = mode.units.get("cpu", cpu)
    cuda_gflops = cuda_w = 0.0
    for part, part_mode in ((computer, mode), (device, target.mode)):
        if (gpu := part.units.get("gpu")) and gpu.architecture in CUDA_ARCHITECTURES:
            gpu_clock = part_mode.units.get("gpu", gpu)
            cuda_gflops = 2 * gpu_clock.cores * gpu_clock.clock_mhz / 1000
            cuda_w = power.unit_w(part, part_mode, "gpu")
    return (
        power.most_w(computer, mode) + (power.most_w(device, target.mode) if target.host else 0),
        installed_mb(computer),
        computer.os_memory_mb,
        mode.memory_bandwidth_gbs or computer.memory_bandwidth_gbs,
        cpu_clock.cores,
        cpu.speed_per_clock * cpu_clock.clock_mhz / 1000,
        power.unit_w(computer, mode, "cpu") / cpu_clock.cores,
        cuda_gflops,
        cuda_w,
    )


def installed_mb(device: Device) -> float:
    """A device's own memory; infinite for an accelerator that draws on its host's."""
    return device.memory_gb * _MB_PER_GB if device.memory_gb else math.inf


def _summed(field: str, pairs: Groups) -> Estimates:
    """A figure over device, host and their carriers. It is assumed if that of device or host is."""
    own = pairs.figures(lambda target: _with_carrier(target.device, field))
    host = pairs.figures(lambda target: _with_carrier(target.host, field) if target.host else (0, 0, 0, 0))
    value: Floats = own[0] + host[0]
    below, above = np.hypot(own[1:3], host[1:3])
    basis = np.where(np.maximum(own[3], host[3]), Basis.ASSUMED, Basis.DATASHEET).astype(np.int8)
    return Estimates(value, value - below, value + above, basis)


def _with_carrier(device: Device, field: str) -> tuple[float, float, float, bool]:
    """The value, how far its range reaches below and above it, and whether it is assumed."""
    own, carrier = getattr(device, field), getattr(device, _CARRIER_FIELDS[field])
    own, assumed = math.nan if own is None else own, device.is_assumed(field)
    spread, carrier_spread = _SPREADS[field][assumed], _SPREADS[field][True]
    below = math.hypot(own - own / spread, carrier - carrier / carrier_spread)
    above = math.hypot(own * spread - own, carrier * carrier_spread - carrier)
    return own + carrier, below, above, assumed
