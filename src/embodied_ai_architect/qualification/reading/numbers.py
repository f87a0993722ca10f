"""From quantities with roles to fields. What is contradicted or unclear becomes a question."""

from collections.abc import Sequence
from typing import NamedTuple

from embodied_ai_architect.qualification import fields
from embodied_ai_architect.qualification.draft import Doubt, Draft, Stray
from embodied_ai_architect.qualification.fields import (
    CONTROL_RATE,
    FPS,
    LATENCY,
    MASS,
    MISSION,
    NUMBERS,
    POWER,
    SPEED,
)
from embodied_ai_architect.qualification.implications import template_of
from embodied_ai_architect.qualification.reading.claims import Claim, settle_claims
from embodied_ai_architect.qualification.reading.phrases import Hit
from embodied_ai_architect.qualification.reading.roles import (
    Cued,
    cue_quantities,
    is_limit,
    is_withdrawn,
    stands_alone,
)
from embodied_ai_architect.qualification.reading.text import GoalText
from embodied_ai_architect.qualification.reading.tokens import Gap
from embodied_ai_architect.specs.tasks import MAX_SIDE_PX, Size

_RESOLUTION = "perception.camera_resolution"
_BY_UNIT_ALONE = {
    "fps": FPS,
    "m/s": SPEED,
    "m/s2": "actuators.acceleration_mps2",
    "Wh": fields.BATTERY,
    "C": "sensors.ambient_c",
    "nm": "compute.process_node_nm",
    "mm2": "compute.max_area_mm2",
    "resolution": _RESOLUTION,
}
_IF_ALONE = {"W": POWER, "USD": "compute.max_cost_usd", "MB": "compute.max_memory_mb"}
_COULD_BE = {
    "W": (POWER,),
    "ms": (LATENCY, MISSION),
    "Hz": (CONTROL_RATE, FPS),
    "kg": ("actuators.payload_kg", "actuators.vehicle_mass_kg", MASS),
    "m": ("range_m", "min_object_size_m", "max_error_m"),
    "USD": ("compute.max_cost_usd",),
}
_MOST_UNNAMED_W = 100  # assumed: more than this, and not said to be for compute, may well be the motors'
_MOST_TIMES_USUAL = 3  # assumed: unless it is within so many times the platform's usual budget
_LONGEST_UNNAMED_LATENCY_MS = 5000  # assumed
_SHORTEST_MISSION_MS = 120_000  # assumed
_HIGHEST_PUBLISHED_MAP = 56  # a higher mAP is on the user's own data: the catalogue's best has less on COCO


class Subjects(NamedTuple):
    """What the other readers found. These words give numbers their roles too."""

    platforms: Sequence[Hit]
    tasks: Sequence[Hit]
    consumers: Sequence[Hit]
    devices: Sequence[Hit]
    models: Sequence[Hit]


def read_numbers(text: GoalText, subjects: Subjects, draft: Draft) -> None:
    """Put each quantity in its field, or else list it as unused."""
    claims: list[Claim] = []
    withdrawn: list[Claim] = []  # they fill no field, but lend their role to what corrects them
    usual_w = template_of(draft).implies.get(POWER)
    most_w = max(_MOST_UNNAMED_W, _MOST_TIMES_USUAL * usual_w if isinstance(usual_w, float) else 0)
    cued = cue_quantities(text, _cues_of(subjects))
    for item in cued:
        if is_withdrawn(text, item.at):
            _leave(text, item, draft, verify=False)
            if item.cue and item.cue.name in NUMBERS and "." in item.cue.name:
                withdrawn.append(Claim(item.cue.name, item.quantity.value, item))
        elif corrected := _corrected(text, item, sorted(claims + withdrawn, key=lambda c: c.source.at)):
            claims.append(corrected)
        elif claim := _claim(text, item, _role(text, item, subjects, most_w), subjects, draft):
            claims.append(claim)
    settle_claims(text, claims, draft)
    _derive_battery(cued, draft)


def _cues_of(subjects: Subjects) -> dict[str, list[Hit]]:
    def tagged(tag: str, *groups: Sequence[Hit]) -> list[Hit]:
        return [hit._replace(tag=tag) for group in groups for hit in group]

    platforms, tasks, consumers, devices, models = subjects
    takers = [hit._replace(tag=f"{CONTROL_RATE} far -0.5 {hit.tag}") for hit in consumers]
    return {
        "W": tagged(POWER, devices, models)
        + tagged(f"{POWER} +2", tasks)
        + tagged("total after +4.4", platforms),
        "Hz": takers + tagged(f"{FPS} +0.5", tasks, models),
        "fps": tagged(f"{FPS} +0.3", tasks, models),
        "kg": tagged("actuators.vehicle_mass_kg far +1.5", platforms) + tagged(MASS, devices),
        "m": tagged("other after +3", platforms),
        "USD": tagged("other +3", platforms),
        "resolution": tagged("input_size +3", models),
    }


def _role(text: GoalText, item: Cued, subjects: Subjects, most_w: float) -> str:
    """The cue's role, or else the usual one for the unit. Nothing if it is unclear."""
    at, (value, unit, *_), cue = item
    if cue and "loose" in cue.flags and _is_said_of_compute(text, at, subjects):
        return MASS
    if cue:
        too_short = cue.name == MISSION and value < _SHORTEST_MISSION_MS / 2
        too_long = cue.name == LATENCY and value >= _SHORTEST_MISSION_MS and "weak" in cue.flags
        if not (too_short or too_long):
            return cue.name
    alone = stands_alone(text, at, [hit for group in subjects for hit in group])
    if unit == "ms" and alone:
        if value <= _LONGEST_UNNAMED_LATENCY_MS:
            return LATENCY
        return MISSION if value >= _SHORTEST_MISSION_MS else ""
    if unit in _IF_ALONE and alone and not (unit == "W" and value > most_w):
        return _IF_ALONE[unit]
    return _BY_UNIT_ALONE.get(unit, "")


def _is_said_of_compute(text: GoalText, at: int, subjects: Subjects) -> bool:
    """`The computer may draw 9 W and weigh 100 g`: it opens the sentence, and no platform follows it."""
    before = range(text.clause(at, Gap.SENTENCE).start, at)
    opens = any(hit.first in before[:2] for hit in text.find("unit kg", MASS))
    return opens and not any(hit.first in before for hit in subjects.platforms)


def _claim(text: GoalText, item: Cued, role: str, subjects: Subjects, draft: Draft) -> Claim | None:
    """The field and value that a role stands for. A quantity that fills none is noted in the draft."""
    at, quantity, cue = item
    value: float | Size = quantity.value
    if role == "period" and quantity.value > 0:
        taker = any(text.gap(*sorted((hit.first, at))) < Gap.CLAUSE for hit in subjects.consumers)
        path = CONTROL_RATE if taker and quantity.value < 1000 else FPS
        return Claim(path, 1000 / quantity.value, item, _task_at(text, at, subjects.tasks), derived=True)
    if role == "map":
        role = "perception.min_accuracy" if quantity.value <= _HIGHEST_PUBLISHED_MAP else "verify"
    if role == "total":
        draft.total_power_w = quantity.value if quantity.value > 0 else None
    if quantity.sides and role in (_RESOLUTION, "input_size") and 0 < min(quantity.sides) <= MAX_SIDE_PX:
        value = Size(min(quantity.sides), min(max(quantity.sides), MAX_SIDE_PX))
    elif number := NUMBERS.get(role):
        value = float(
            f"{quantity.value * number.scale * (quantity.times if role == fields.BATTERY else 1):.12g}"
        )
        if not number.low <= value <= number.high or (number.unit in ("", "nm") and value % 1):
            _refuse(text, item, role, draft)
            return None
    else:
        _leave(text, item, draft, verify=role == "verify" or is_limit(text, at), unclear=not role)
        return None
    task = _task_at(text, at, subjects.tasks)
    if role == LATENCY and cue and "whole" in cue.flags:
        draft.to_verify.append(
            f"{quantity.text} being meant from a frame in memory, without exposure and waiting"
        )
    if role == CONTROL_RATE and cue:
        return Claim(role, value, item, text.quote(cue.first, cue.stop).lower())
    return Claim(role if "." in role else fields.task_path(task, role), value, item, task * (role == FPS))


def _corrected(text: GoalText, item: Cued, claims: Sequence[Claim]) -> Claim | None:
    """`10 W for compute, no, make that 8` has the role, and the unit, of what it corrects."""
    at, quantity, cue = item
    earlier = [claim for claim in claims if quantity.unit in ("", claim.source.quantity.unit)]
    if (cue and quantity.unit) or not earlier or not _supersedes(text, earlier[-1].source.at, at):
        return None
    old, value = earlier[-1], quantity.value
    number = fields.number_at(old.path)
    if not quantity.unit:
        ends = all(text.is_a(place, "filler", "limit") for place in range(at + 1, text.clause(at).stop))
        value *= old.source.quantity.scale * ends
    if not number or old.derived or not value or not number.low <= value * number.scale <= number.high:
        return None
    return old._replace(value=float(f"{value * number.scale:.12g}"), source=item)


def _supersedes(text: GoalText, earlier: int, later: int) -> bool:
    """By a word of correction, or as in `was 50 ms but needs to be 30`."""
    is_plain = all(
        text.is_a(at, "filler", "demand", "conjunction", "limit") for at in range(earlier + 1, later)
    )
    is_sequel = is_plain and text.gap(earlier, later) < Gap.SENTENCE and is_withdrawn(text, earlier)
    return is_sequel or text.is_corrected(earlier, later)


def _task_at(text: GoalText, at: int, tasks: Sequence[Hit]) -> str:
    """The task in a quantity's clause, or else the last before it, or else the first."""
    clause = text.clause(at)
    before = [hit for hit in tasks if hit.first <= at][::-1]
    ranked = [hit for hit in (*before, *tasks) if hit.first in clause] + before + list(tasks)
    return ranked[0].name if ranked else ""


def _refuse(text: GoalText, item: Cued, path: str, draft: Draft) -> None:
    if path in (POWER, LATENCY, CONTROL_RATE, FPS):
        label = fields.label_of(path)
        draft.doubt(
            Doubt(path, f"No design can have a {label} of {item.quantity.text}. What is the {label}?")
        )
    _leave(text, item, draft, verify=path not in draft.doubts)


def _leave(text: GoalText, item: Cued, draft: Draft, *, verify: bool, unclear: bool = False) -> None:
    at, quantity, _ = item
    if not quantity.unit and (
        quantity.text.isalpha() or text.is_a(at + 1, "counted") or text.is_a(at - 1, "numbered")
    ):
        return
    clause = text.quote_clause(at)
    draft.unused_numbers.append(quantity.text)
    if unclear and quantity.unit in _COULD_BE and quantity.value > 0:
        draft.strays.append(Stray(quantity.text, clause, _COULD_BE[quantity.unit]))
    elif verify or (unclear and quantity.unit in ("%", "foreign")):
        draft.to_verify.append(clause)
    if quantity.unit == "foreign":
        draft.warnings.append(f"Prices are in US dollars, so {quantity.text} is not checked. Give it in USD.")


def _derive_battery(cued: Sequence[Cued], draft: Draft) -> None:
    """E = V Q, from a pack's voltage and the charge beside it."""
    for charge in (item for item in cued if item.quantity.unit == "Ah"):
        for volts in (item for item in cued if item.quantity.unit == "V" and abs(item.at - charge.at) <= 4):
            energy_wh = round(volts.quantity.value * charge.quantity.value * charge.quantity.times, 6)
            if energy_wh > 0 and fields.BATTERY not in draft.values:
                draft.fill(fields.BATTERY, energy_wh, "implied")
                used = (volts.quantity.text, charge.quantity.text)
                draft.unused_numbers = [number for number in draft.unused_numbers if number not in used]
