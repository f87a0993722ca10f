"""What each number in a question stands for."""

from collections.abc import Sequence
from math import inf
from typing import NamedTuple

from embodied_ai_architect.analysis.question.roles import Place, role_of
from embodied_ai_architect.analysis.question.tasks import read_tasks
from embodied_ai_architect.analysis.question.wording import CORRECTIONS, Wording, words
from embodied_ai_architect.knowledge.device import Device
from embodied_ai_architect.specs.quantities import Quantity, find_quantities
from embodied_ai_architect.specs.tasks import Size, parse_size

# From a quantity's unit to its field's.
_SCALES = {"max_mass_g": 1e3}
_FLOORS = ("min_fps", "min_accuracy", "speed_mps", "ambient_c", "cameras", "range_m")
_COUNTS = {"dual": 2, "twin": 2, "both": 2, "pair": 2, "triple": 3, "quad": 4}
_TOTALS = words("total aggregate combined overall")


class Limits(NamedTuple):
    """Fields of `DesignConstraints`, the network's input size, and what was noticed but not taken."""

    fields: dict[str, object]
    input_size: Size | None
    notes: list[str]


def read_limits(
    wording: Wording, device: Device | None, use_case: str | None, background: Sequence[int]
) -> Limits:
    """Of two values for one limit, a correction wins, and else the stricter."""
    by_role = _by_role(wording, background)
    _settle(by_role, wording, device)
    to_verify, unused = by_role.pop("to_verify", []), by_role.pop("unused", [])
    chosen = {role: _strictest(role, quantities) for role, quantities in by_role.items()}
    unused += [q for role, same in by_role.items() for q in same if q.value != chosen[role].value]

    fields: dict[str, object] = {}
    notes: list[str] = []
    size = _size(chosen.pop("input_size")) if "input_size" in chosen else None
    if camera := chosen.pop("camera_resolution", None):
        fields["camera_resolution"] = _size(camera)
        if not size:
            notes.append(f"{camera.text} is taken as the camera's size. --input-size sets the network's.")
    if mode := chosen.pop("mode", None):
        fields["mode"] = f"{mode.value:g}W"
        also = "and also" if mode is chosen.get("max_power_watts") else "not"
        notes.append(f"{mode.text} is taken as the power mode, {also} as a limit on the draw.")
    sight = {role: chosen.pop(role) for role in ("range_m", "min_object_size_m") if role in chosen}
    if tasks := read_tasks(wording, use_case, {role: quantity.value for role, quantity in sight.items()}):
        fields["tasks"] = tasks
    to_verify += [q for role, q in sight.items() if not tasks or getattr(tasks[0], role) != q.value]
    if to_verify:
        fields["to_verify"] = tuple(dict.fromkeys(_clause(quantity, wording) for quantity in to_verify))
    if unused:
        notes.append(f"Not taken as a limit: {', '.join(dict.fromkeys(q.text for q in unused))}.")
    return Limits(fields | _values(chosen, wording), size, notes)


def _settle(by_role: dict[str, list[Quantity]], wording: Wording, device: Device | None) -> None:
    """Set the roles that depend on the other numbers, or on the device."""
    by_role.pop("word", None)
    if "camera_fps" in by_role:
        by_role.setdefault("min_fps", by_role["camera_fps"])  # the compute is to keep up with the camera
    sizes = by_role.get("input_size", [])
    if sizes[1:] and sizes[0].sides and "camera_resolution" not in by_role:
        by_role["camera_resolution"] = [sizes.pop(0)]  # "4K input, scaled to 640"
    if device is None:
        return
    plain = {role: [q for q in same if not Place.of(q, wording).is_limit] for role, same in by_role.items()}
    budgets = [mode.power_limit_w for mode in device.modes]
    if modes := [watts for watts in plain.get("max_power_watts", []) if watts.value in budgets]:
        by_role.setdefault("mode", modes)
    whole = [q for q in plain.get("max_memory_mb", []) if q.value >= 1024 * (device.memory_gb or inf)]
    if whole == by_role.get("max_memory_mb"):
        by_role.setdefault("unused", []).extend(by_role.pop("max_memory_mb"))  # it only describes the board


def _values(chosen: dict[str, Quantity], wording: Wording) -> dict[str, float]:
    """Each quantity in its field's unit."""
    values = {role: float(f"{q.value * _SCALES.get(role, 1):.12g}") for role, q in chosen.items()}
    if cameras := values.get("cameras", _count_in_words(wording)):
        values["cameras"] = cameras
        if "min_fps" in chosen and Place.of(chosen["min_fps"], wording).has(_TOTALS):
            values["min_fps"] /= cameras
    if values.get("min_accuracy", 1) < 1 and not chosen["min_accuracy"].unit:
        values["min_accuracy"] = round(100 * values["min_accuracy"], 6)
    return values | ({"speed_is_limit": True} if "speed_mps" in values else {})


def _by_role(wording: Wording, background: Sequence[int]) -> dict[str, list[Quantity]]:
    by_role: dict[str, list[Quantity]] = {}
    for quantity in find_quantities(wording.text):
        role = role_of(quantity, wording, background)
        same = by_role.setdefault(role, [])
        is_limit = role not in ("unused", "to_verify", "word")
        if same and is_limit and CORRECTIONS.intersection(wording.between(same[-1].end, quantity.start)):
            by_role.setdefault("unused", []).extend(same)
            same.clear()
        same.append(quantity)
        if quantity.times > 1 and quantity.unit in ("fps", "resolution"):
            by_role.setdefault("cameras", []).append(quantity._replace(value=quantity.times))
    return by_role


def _strictest(role: str, quantities: list[Quantity]) -> Quantity:
    if role in ("input_size", "camera_resolution", "mode"):
        return quantities[-1]
    return (max if role in _FLOORS else min)(quantities, key=lambda quantity: quantity.value)


def _size(quantity: Quantity) -> Size:
    """People write either side first, and nearly every image is wider than high."""
    sides = quantity.sides or (int(quantity.value),)
    return parse_size((min(sides), max(sides)))


def _count_in_words(wording: Wording) -> int | None:
    for word in wording.words:
        if word.text in _COUNTS and Place([], wording.after(word.start + 1, 4)).counts_cameras:
            return _COUNTS[word.text]
    return None


def _clause(quantity: Quantity, wording: Wording) -> str:
    """A number with the words round it, as the user wrote them."""
    start, end = wording.clause(quantity.start, quantity.end)
    lead, trail = (
        wording.original[start : quantity.start].split(),
        wording.original[quantity.end : end].split(),
    )
    return " ".join([*lead[-6:], quantity.text, *trail[:8]])
