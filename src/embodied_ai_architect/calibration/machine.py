"""What this machine says of itself, and its entry for the catalogue."""

import os
import platform
import re
from pathlib import Path
from typing import NamedTuple

from embodied_ai_architect.base.errors import InputError
from embodied_ai_architect.base.validation import parse_record
from embodied_ai_architect.knowledge.device import Device
from embodied_ai_architect.knowledge.entry import ASSUMED

_CPUS = Path("/sys/devices/system/cpu")
# By the part number of Arm's main ID register, as Linux lists them in arch/arm64/include/asm/cputype.h.
_ARM_PARTS = {
    "0xd03": "cortex-a53",
    "0xd05": "cortex-a55",
    "0xd07": "cortex-a57",
    "0xd08": "cortex-a72",
    "0xd0b": "cortex-a76",
    "0xd0d": "cortex-a77",
    "0xd41": "cortex-a78",
    "0xd42": "cortex-a78",
}
# All assumed, for what a machine does not tell.
_CLOCK_MHZ, _MEMORY_GB, _OS_MEMORY_MB = 2000.0, 8.0, 500
_X86_WATTS, _OTHER_WATTS = (15, 8), (3, 1.5)  # idle, and for each busy core
_BORROWED = (
    "idle_w", "carrier_w", "price_usd", "carrier_price_usd", "mass_g", "carrier_mass_g", "os_memory_mb",
    "host_link_gbs", "process_nm", "in_production", "embedded",
)  # fmt: skip


class Speed(NamedTuple):
    """The most that the CPU can do with so many threads."""

    threads: int
    peak_gops: float
    bandwidth_gbs: float


def usable_cores() -> int:
    """The physical cores that this process may run on, within a container's quota."""
    count = os.cpu_count() or 1
    cpus = os.sched_getaffinity(0) if hasattr(os, "sched_getaffinity") else range(count)
    cores = len({told(_CPUS / f"cpu{cpu}/topology/thread_siblings_list") or cpu for cpu in cpus})
    quota = re.fullmatch(r"(\d+) (\d+)", told(Path("/sys/fs/cgroup/cpu.max")))
    return max(min(cores, int(quota[1]) // int(quota[2])), 1) if quota else cores


def processor_name() -> str:
    """The board's or the processor's name."""
    board = told(Path("/proc/device-tree/model")).strip("\0")
    return board or _cpu_info("model name") or platform.processor() or platform.machine()


def describe_machine(device_id: str, speed: Speed, like: Device | None) -> Device:
    """This machine as a device. What no program can measure comes from `like`, or else is assumed."""
    is_x86 = platform.machine().lower() in ("x86_64", "amd64")
    idle_w, core_w = _X86_WATTS if is_x86 else _OTHER_WATTS
    borrowed: dict[str, object] = {"idle_w": idle_w, "os_memory_mb": _OS_MEMORY_MB, "embedded": not is_x86}
    sources = {"default": f"{ASSUMED}: typical of such a machine; edit this file to give your own"}
    scalar_speed = 1.0
    if like and like.hosts:
        raise InputError(f"{like.id} is an accelerator. Name the computer that it is plugged into.")
    if like:
        cpu = like.units["cpu"]
        core_w, scalar_speed = cpu.active_w / cpu.cores, cpu.speed_per_clock
        borrowed = like.model_dump(include=set(_BORROWED))
        sources |= {
            field: f"{like.source_of(field)} (as {like.id})" for field in ("idle_w", "price_usd", "mass_g")
        }
    unit = {
        "architecture": "x86-avx2" if is_x86 else _ARM_PARTS.get(_cpu_info("CPU part"), platform.machine()),
        "cores": speed.threads,
        "clock_mhz": _clock_mhz(),
        "peak_gops": {"fp32": round(speed.peak_gops, 2)},
        "sram_mb": _cache_mb(),
        "active_w": round(core_w * speed.threads, 2),
        "speed_per_clock": scalar_speed,
        "runtimes": {"onnxruntime": ["fp32"]},
    }
    fields = {
        "format": 1,
        "id": device_id,
        "description": f"{processor_name()}, calibrated with {speed.threads} thread(s).",
        "units": {"cpu": unit},
        "memory_gb": memory_gb(),
        "memory_bandwidth_gbs": round(speed.bandwidth_gbs, 2),
        **borrowed,
        "sources": sources
        | {
            "units.cpu": "The peak is measured by `branes calibrate`; `active_w` is assumed.",
            "memory_bandwidth_gbs": "measured by `branes calibrate`",
            "memory_gb": "the operating system",
        },
    }
    return parse_record(Device, fields, "The new device")


def memory_gb() -> float:
    """The memory that is installed."""
    if not hasattr(os, "sysconf"):
        return _MEMORY_GB
    return round(os.sysconf("SC_PHYS_PAGES") * os.sysconf("SC_PAGE_SIZE") / 2**30, 2)


def beyond_cache_mb() -> float:
    """A size of data that must come from DRAM, and that even a small board has room for."""
    return min(max(4 * (_cache_mb() or 8), 16), 128)


def told(path: Path) -> str:
    """What Linux tells in a file; nothing on another system."""
    try:
        return path.read_text(errors="replace").strip()
    except OSError:
        return ""


def _cpu_info(field: str) -> str:
    """Of the last CPU, which is a big one where they differ."""
    found: list[str] = re.findall(rf"^{field}\s*: (.*)$", told(Path("/proc/cpuinfo")), re.MULTILINE)
    return found[-1] if found else ""


def _clock_mhz() -> float:
    limits_khz = [told(path) for path in _CPUS.glob("cpu*/cpufreq/cpuinfo_max_freq")]
    fastest_mhz = max((int(khz) / 1000 for khz in limits_khz if khz.isdigit()), default=0)
    return round(fastest_mhz or float(_cpu_info("cpu MHz") or 0) or _CLOCK_MHZ)


def _cache_mb() -> float | None:
    sizes = [told(path).removesuffix("K") for path in _CPUS.glob("cpu*/cache/index*/size")]
    return max((int(size) / 1024 for size in sizes if size.isdigit()), default=0) or None
