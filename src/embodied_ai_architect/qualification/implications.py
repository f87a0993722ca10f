"""What follows from what is known: a template's numbers, a power budget, a latency and the sensors."""

from embodied_ai_architect.knowledge.recipe import Recipe
from embodied_ai_architect.knowledge.sensor import Sensor
from embodied_ai_architect.knowledge.store import catalogue
from embodied_ai_architect.knowledge.template import Template, load_template, template_for
from embodied_ai_architect.qualification.draft import Draft
from embodied_ai_architect.qualification.fields import (
    BATTERY,
    CONSUMERS,
    CONTROL_RATE,
    ENVIRONMENT,
    FPS,
    LATENCY,
    MASS,
    MISSION,
    MODALITIES,
    PLATFORM,
    POWER,
    RESULT_RATE,
    TASKS,
    TEMPLATE,
    task_path,
    written,
)
from embodied_ai_architect.specs.kinds import Provenance
from embodied_ai_architect.specs.system import FASTEST_RESULTS_HZ

_BODY = ("actuators.vehicle_mass_kg", BATTERY, "actuators.payload_kg", MISSION)
_SIZE, _RANGE = "min_object_size_m", "range_m"


def template_of(draft: Draft) -> Template:
    """The narrowest template that is known to apply."""
    return load_template(draft.text(TEMPLATE) or template_for(draft.text(PLATFORM) or "other"))


def imply(draft: Draft) -> None:
    """Fill in numbers, and never tasks or consumers. Nothing that the user gave is replaced."""
    _attach_loose_targets(draft)
    if PLATFORM not in draft.values:
        return
    template = template_of(draft)
    source: Provenance = "default" if draft.provenance.get(TEMPLATE) == "default" else "implied"
    _derive_power(draft, template)
    _derive_mass(draft, template)
    for path, value in template.implies.items():
        if _applies(path, draft, template):
            draft.fill(path, value, source)
    _imply_targets(draft, template, source)
    _imply_pace(draft, template)
    _select_sensors(draft, template)


def _attach_loose_targets(draft: Draft) -> None:
    """Targets that were stated before any task was known belong to the first."""
    loose = task_path("", "")
    for kind in draft.names(TASKS)[:1]:
        for path in [path for path in draft.values if path.startswith(loose)]:
            draft.fill(task_path(kind, path.removeprefix(loose)), draft.values[path], draft.provenance[path])
            draft.forget(path)


def _derive_power(draft: Draft, template: Template) -> None:
    """P = share * E / T."""
    battery_wh, mission_min = draft.number(BATTERY), draft.number(MISSION)
    if battery_wh and mission_min and template.compute_share and POWER not in draft.values | draft.doubts:
        mean_w = 60 * battery_wh / mission_min
        draft.set(POWER, float(f"{template.compute_share * mean_w:.3g}"), "implied")
        draft.warnings.append(
            f"{written(BATTERY, battery_wh)} over {written(MISSION, mission_min)} is {mean_w:.3g} W in all. "
            f"The compute budget is an assumed {template.compute_share:.0%} of that: "
            f"{written(POWER, draft.values[POWER])}."
        )


def _derive_mass(draft: Draft, template: Template) -> None:
    """A vehicle of the user's mass can carry only so much computer."""
    if (vehicle_kg := draft.number(_BODY[0])) and template.compute_mass_share:
        most_g = float(f"{1000 * template.compute_mass_share * vehicle_kg:.3g}")
        draft.fill(MASS, most_g, "implied")


def _applies(path: str, draft: Draft, template: Template) -> bool:
    if path == POWER:
        return draft.total_power_w is None
    if path == CONTROL_RATE:
        return any(name.endswith("controller") for name in draft.names(CONSUMERS))
    if path not in _BODY:
        return True
    # The template's body is a real vehicle's. It is no guide to one that the user describes otherwise.
    payload_kg, usual_kg = draft.number(_BODY[2]) or 0, template.implies.get(_BODY[2], 0)
    outgrown = isinstance(usual_kg, int | float) and payload_kg > 1.5 * usual_kg
    return not (outgrown or any(map(draft.is_users, _BODY[:2])))


def _imply_targets(draft: Draft, template: Template, source: Provenance) -> None:
    for kind, target in template.targets.items():
        size, reach = task_path(kind, _SIZE), task_path(kind, _RANGE)
        if kind not in draft.names(TASKS):
            continue
        usual_m, usual_range_m = target.min_object_size_m, target.range_m
        # Beside the user's own size or range, the usual value of the other might be beyond any lens.
        if usual_m and usual_range_m and (size_m := draft.number(size)):
            usual_range_m = float(f"{usual_range_m * min(1, size_m / usual_m):.2g}")
        elif (
            usual_m
            and usual_range_m
            and (range_m := draft.number(reach) or 0) > usual_range_m
            and _cannot_zoom(kind)
        ):
            usual_m = float(f"{usual_m * range_m / usual_range_m:.2g}")
            draft.to_verify.append(
                f"no obstacle under {usual_m:g} m, an assumed size, matters at {range_m:g} m"
            )
        for path, value in ((size, usual_m), (reach, usual_range_m)):
            if value:
                draft.fill(path, value, source)


def _cannot_zoom(kind: str) -> bool:
    return not catalogue().get(Recipe, kind).may_zoom


def _imply_pace(draft: Draft, template: Template) -> None:
    """The latency budget is the period at which the quickest consumer takes results."""
    rates, control_hz = template.result_rates_hz, draft.number(CONTROL_RATE)
    is_own = draft.is_users(CONTROL_RATE) or control_hz != template.implies.get(CONTROL_RATE)
    if control_hz and is_own and control_hz <= FASTEST_RESULTS_HZ:
        draft.fill(RESULT_RATE, control_hz, "implied")
    elif (names := draft.names(CONSUMERS)) and CONTROL_RATE not in draft.doubts:
        usual_hz = max(rates.get(name, rates["any"]) for name in names)
        # No consumer can take results faster than the user says that they come.
        stated = [draft.number(path) for path in (FPS, "perception.camera_fps") if path in draft.values]
        stated = stated or [max(_task_rates(draft), default=None)]
        draft.fill(RESULT_RATE, min(filter(None, (usual_hz, *stated))), "implied")
    if not (result_hz := draft.number(RESULT_RATE)):
        return
    draft.fill(LATENCY, float(f"{1000 / result_hz:.4g}"), "implied")
    least = [t.least_fps or 0 for kind, t in template.targets.items() if kind in draft.names(TASKS)]
    if max(least, default=0) > result_hz and not (
        _task_rates(draft) or "perception.camera_fps" in draft.values
    ):
        draft.fill(FPS, max(least), "implied")


def _task_rates(draft: Draft) -> list[float]:
    return list(filter(None, (draft.number(task_path(kind, "rate_hz")) for kind in draft.names(TASKS))))


def _select_sensors(draft: Draft, template: Template) -> None:
    """A camera, and what the environment calls for. A sensor that the user named stands for its kind."""
    called_for = [template.modalities.get(place) for place in draft.names(ENVIRONMENT)]
    draft.add(MODALITIES, (m for m in ("camera", *called_for) if m and m not in draft.ruled_out), "implied")
    named = [catalogue().get(Sensor, name).kind for name in draft.names("sensors.devices")]
    lacking = [m for m in draft.names(MODALITIES) if not any(kind.startswith(m) for kind in named)]
    draft.add("sensors.devices", filter(None, map(template.sensors.get, lacking)), "implied")
