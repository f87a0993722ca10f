"""How a question wants the network run: precision, runtime, unit, power mode and cooling."""

from collections.abc import Mapping
from typing import NamedTuple

from embodied_ai_architect.analysis.question.wording import CORRECTIONS, Wording, words
from embodied_ai_architect.knowledge.device import Device
from embodied_ai_architect.knowledge.entry import name_key

# For each field and value, its spellings, without spaces.
_SPELLINGS = {
    "precision": {
        "int8": "int8 uint8 8bit w8a8 quantized quantised quantization quantisation",
        "fp16": "fp16 float16 16bit halfprecision",
        "fp32": "fp32 float32 32bit fullprecision singleprecision",
    },
    "runtime": {
        "tensorrt": "tensorrt trt deepstream",
        "onnxruntime": "onnxruntime ort",
        "tflite": "tflite litert tensorflowlite",
        "pytorch": "pytorch torch",
        "opencv-dnn": "opencvdnn",
        **{name: name for name in ("ncnn", "rknn", "openvino", "hailort", "armnn", "qnn", "snpe", "mnn")},
    },
    "unit": {"cpu": "cpu cpus", "gpu": "gpu cuda", "npu": "npu", "dla": "dla nvdla"},
}
_VALUES = {
    spelling: (field, value)
    for field, values in _SPELLINGS.items()
    for value, spellings in values.items()
    for spelling in spellings.split()
}
_UNMODELLED = words("int4 4bit fp8 fp4 bf16 int16")
_LINKS = words("use using on in with")
_NOT_A_CHOICE = words("than from vs versus trained")
_NOT_THE_NETWORK = words(
    "load usage utilisation utilization headroom left free spare for os temp temperature"
)
_PASSIVE = (
    "fanless", "passive cooling", "passively", "passive heatsink", "passive heat sink", "no fan",
    "without a fan", "without fan", "no active cooling", "without active cooling", "sealed",
)  # fmt: skip


class Pins(NamedTuple):
    """Fields of `DesignConstraints`, and what was noticed but not taken."""

    fields: dict[str, object]
    notes: list[str]


def read_pins(wording: Wording, device: Device | None) -> Pins:
    """A choice that the device lacks is left out, and a note says so: the question still gets its answer."""
    pins = Pins({}, [])
    ways = _ways(device) if device else []
    for field, values in _choices(wording, pins.notes).items():
        fitting = [way for way in ways if way[field] == values[0]]
        if device and not fitting:
            usual = ", ".join(dict.fromkeys(way[field] for way in ways))
            pins.notes.append(
                f"{device.id} has no {values[0]} {field} for this set-up, only {usual}. "
                f"The answer is for {ways[0][field] if ways else 'none'}."
            )
        else:
            pins.fields[field], ways = values[0], fitting
        if values[1:]:
            pins.notes.append(f"For {values[1]}, ask again with --{field} {values[1]}.")
    if device and (mode := _named_mode(wording, device)):
        pins.fields["mode"] = mode
    if any(map(wording.has, _PASSIVE)):
        pins.fields["passive_cooling"] = True
    return pins


def _choices(wording: Wording, notes: list[str]) -> dict[str, list[str]]:
    """For each field that is named, its values, the one meant first."""
    found: dict[str, list[str]] = {field: [] for field in ("unit", "runtime", "precision")}
    for word in wording.words:
        run = wording.after(word.start, 4)
        for length in (4, 2, 1):
            spelling, lead, trail = "".join(run[:length]), wording.before(word.start, 2), run[length:]
            if spelling in _UNMODELLED and length == 2:
                notes.append(f"{spelling} is not modelled; the answer is for the precision shown.")
            if spelling not in _VALUES:
                continue
            field, value = _VALUES[spelling]
            if wording.is_denied(word.start, _LINKS):
                # Without its accelerating unit, a computer has only its CPU.
                found["unit"] += ["cpu"] if field == "unit" and value in ("gpu", "npu") else []
                found["precision"] += ["fp16"] if value == "int8" else []
            elif CORRECTIONS.intersection(lead):
                found[field] = [value]
            elif not (
                (field == "unit" and _NOT_THE_NETWORK.intersection(trail[:1]))
                or (spelling.endswith("bit") and "os" in trail)
                or (
                    _NOT_A_CHOICE.intersection(lead) and (found[field] or "trained" in lead or "from" in lead)
                )
            ):
                found[field].append(value)
            break
    return {field: list(dict.fromkeys(values)) for field, values in found.items() if values}


def _ways(device: Device) -> list[Mapping[str, str]]:
    return [
        {"unit": kind, "runtime": runtime, "precision": precision}
        for kind, unit in device.units.items()
        for runtime, precisions in unit.runtimes.items()
        for precision in precisions
    ]


def _named_mode(wording: Wording, device: Device) -> str | None:
    """A mode with a name of letters, such as MAXN. One named by its watts is read with the numbers."""
    said = {"".join(wording.after(word.start, n)) for word in wording.words for n in (1, 2, 3)}
    named = [mode.name for mode in device.modes if mode.name[0].isalpha() and name_key(mode.name) in said]
    return max(named, key=len) if named and len(device.modes) > 1 else None
