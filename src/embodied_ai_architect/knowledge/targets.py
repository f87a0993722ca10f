"""The ways in which a device can run networks, and the choice of one from what a user says."""

import re
from typing import NamedTuple

from embodied_ai_architect.base.errors import InputError
from embodied_ai_architect.knowledge.device import Device, Mode, Unit
from embodied_ai_architect.knowledge.entry import name_key
from embodied_ai_architect.knowledge.latency_fit import LatencyFit, load_fit
from embodied_ai_architect.knowledge.store import catalogue
from embodied_ai_architect.specs.kinds import Precision, UnitKind

_NARROWEST_FIRST: tuple[Precision, ...] = ("int8", "fp16", "fp32")
_SPELLINGS = {"trt": "tensorrt", "ort": "onnxruntime", "onnx": "onnxruntime", "litert": "tflite"} | {
    "float32": "fp32",
    "float16": "fp16",
    "half": "fp16",
}
_USUAL_MODE = ("default", "max", "maximum", "highest", "maxn")
# Benchmarks put their whole set-up where the power mode belongs. These words mark such a description.
_SET_UP = (
    r"jetpack|l4t|threads?|cores?|clock|[mg]hz|host|usb|pcie|board|kit|evk|proxy|rock|pi|vulkan|opencl|neon"
    r"|ruy|trt|tensorrt|tflite|armnn|snpe|torch|amp|shaves|v\d+"
)


class Target(NamedTuple):
    """One way to run networks."""

    device: Device
    host: Device | None
    mode: Mode
    unit: UnitKind
    runtime: str
    precision: Precision
    fit: LatencyFit

    @property
    def processor(self) -> Unit:
        """The unit that runs the network, as it is in the highest mode."""
        return self.device.units[self.unit]

    @property
    def computer(self) -> Device:
        """The device with the CPU: an accelerator's host, or else the device itself."""
        return self.host or self.device

    @property
    def cores(self) -> int:
        """The unit's cores that this mode leaves on."""
        return self.mode.units.get(self.unit, self.processor).cores

    @property
    def clock_mhz(self) -> float:
        """The unit's clock in this mode."""
        return self.mode.units.get(self.unit, self.processor).clock_mhz

    @property
    def peak_gops(self) -> float:
        """Of all the unit's cores in this mode. A precision without a peak is computed in the next wider."""
        unit = self.processor
        peaks = unit.peak_gops
        wider = _NARROWEST_FIRST[_NARROWEST_FIRST.index(self.precision) :]
        peak = next((peaks[precision] for precision in wider if precision in peaks), min(peaks.values()))
        return peak * self.cores * self.clock_mhz / (unit.cores * unit.clock_mhz)

    @property
    def bandwidth_gbs(self) -> float:
        """Of the device's memory in this mode."""
        return self.mode.memory_bandwidth_gbs or self.device.memory_bandwidth_gbs

    @property
    def key(self) -> str:
        """What fitted parameters belong to. Every mode and host of it shares them."""
        return f"{self.device.id}/{self.unit}/{self.runtime}/{self.precision}"

    @property
    def setting(self) -> str:
        """What tells apart the targets with one key: the mode and the host."""
        return f"{self.mode.name} on {self.host.id}" if self.host else self.mode.name

    @property
    def label(self) -> str:
        """For people: `hailo-8 on raspberry-pi-5 (npu, hailort, int8)`."""
        host = f" on {self.host.id}" if self.host else ""
        mode = f"{self.mode.name}, " if len(self.device.modes) > 1 else ""
        return f"{self.device.id}{host} ({mode}{self.unit}, {self.runtime}, {self.precision})"


class _Way(NamedTuple):
    unit: UnitKind
    runtime: str
    precision: Precision


def resolve_target(
    hardware: str | Device,
    *,
    unit: str | None = None,
    mode: str | None = None,
    runtime: str | None = None,
    precision: str | None = None,
    host: str | None = None,
) -> Target:
    """The first way to run networks that fits what is given; what is left out is the device's usual choice.

    `mode` is a power mode's name, or a description of a set-up that may name a mode and a host.
    """
    device = catalogue().get(Device, hardware) if isinstance(hardware, str) else hardware
    ways = _ways(device)
    if not ways:
        raise InputError(f"{device.id} has no unit with a runtime, so it cannot run networks.")
    chosen: list[str] = []
    for field, name in (("unit", unit), ("runtime", runtime), ("precision", precision)):
        if name and (key := name_key(name)):
            wanted = (key, _SPELLINGS.get(key))
            fitting = [way for way in ways if name_key(getattr(way, field)) in wanted]
            if not fitting:
                raise _unsupported(device, field, name, chosen, ways)
            ways = fitting
            chosen.append(getattr(ways[0], field))
    words = _words(mode or "")
    return Target(
        device, _host(device, host, words), _mode(device, mode or ""), *ways[0], load_fit(device.id)
    )


def targets_of(device: Device) -> list[Target]:
    """Every mode, unit, runtime and precision of a device, on its usual host. The usual one is first."""
    host, fit, ways = _host(device, None, []), load_fit(device.id), _ways(device)
    return [Target(device, host, mode, *way, fit) for mode in device.modes for way in ways]


def usual_runtime(hardware: str) -> str:
    """The runtime that a device runs networks with unless another is named."""
    return _ways(catalogue().get(Device, hardware))[0].runtime


def all_targets() -> list[Target]:
    """The targets of every device in the catalogue."""
    return [target for device in catalogue().all(Device) for target in targets_of(device)]


def _ways(device: Device) -> list[_Way]:
    return [
        _Way(kind, runtime, precision)
        for kind, unit in device.units.items()
        for runtime, precisions in unit.runtimes.items()
        for precision in precisions
    ]


def _unsupported(device: Device, field: str, name: str, chosen: list[str], ways: list[_Way]) -> InputError:
    where = f" with {' and '.join(chosen)}" if chosen else ""
    supported = ", ".join(dict.fromkeys(getattr(way, field) for way in ways))
    usual = ways[0]
    return InputError(
        f"{device.id} does not support the {field} {name!r:.60}{where}; it supports {supported}. Without a "
        f"{field}, the network would run on the {usual.unit} with {usual.runtime} in {usual.precision}."
    )


def _words(text: str) -> list[str]:
    return re.findall(r"[a-z0-9+]+", text.lower())


def _is_named(name: str, words: list[str]) -> bool:
    """Whether some run of whole words spells the name: `15 W` and `Max-N` name 15W and MAXN."""
    key = name_key(name)
    return any("".join(words[i : i + n]) == key for i in range(len(words)) for n in range(1, 6))


def _mode(device: Device, text: str) -> Mode:
    words, modes = _words(text), device.modes
    if not words:
        return modes[0]
    if named := [mode for mode in modes if _is_named(mode.name, words)]:
        return max(named, key=lambda mode: len(mode.name))
    # "20W" stands for 20W_6CORE, "super" for MAXN_SUPER, and "10 W" for any mode with that budget.
    watts = re.search(r"(?<![\d.])(\d+(?:\.\d+)?) ?w(?:atts?)?(?![a-z])", text.lower())
    for mode in modes:
        budget = watts and (float(watts[1]) == mode.power_limit_w or f"{watts[1]}w" in _words(mode.name))
        if budget or _is_named(text, _words(mode.name)):
            return mode
    describes_set_up = not watts and any(re.fullmatch(_SET_UP, word) for word in words)
    if describes_set_up or name_key(text) in _USUAL_MODE:
        return modes[0]
    raise InputError(
        f"{device.id} has no power mode {text!r:.60}; it has {', '.join(mode.name for mode in modes)}. "
        f"Without a mode, it would run in {modes[0].name}."
    )


def _host(device: Device, name: str | None, set_up: list[str]) -> Device | None:
    if name:
        host = catalogue().get(Device, name)
        if not device.hosts:
            raise InputError(f"{device.id} is a computer of its own and takes no host.")
        if host.hosts or "cpu" not in host.units:
            raise InputError(f"{host.id} cannot be a host. {device.id} goes with {', '.join(device.hosts)}.")
        return host
    if not (device.hosts and set_up):
        return catalogue().get(Device, device.hosts[0]) if device.hosts else None
    hosts = [catalogue().get(Device, host_id) for host_id in device.hosts]
    named = (h for h in hosts if any(_is_named(name, set_up) for name in (h.id, h.name, *h.aliases) if name))
    return next(named, hosts[0])
