"""A draft in words: the five dimensions, what was understood, and why that is not enough."""

from collections.abc import Iterator, Sequence

from embodied_ai_architect.knowledge.template import GENERIC, Template, kinds_of, load_template
from embodied_ai_architect.qualification import fields
from embodied_ai_architect.qualification.draft import Draft
from embodied_ai_architect.qualification.fields import CONSUMERS, PLATFORM, POWER, TASKS, spoken, written
from embodied_ai_architect.qualification.implications import template_of
from embodied_ai_architect.qualification.result import Dimension, Fact
from embodied_ai_architect.qualification.tangibility import GoalQualification
from embodied_ai_architect.specs.system import Subsystems

_POINTS = {"specified": 1.0, "partial": 0.5, "missing": 0.0}
_SECTIONS = (PLATFORM, fields.TEMPLATE, *Subsystems.model_fields)


def dimensions_of(draft: Draft, verdict: GoalQualification) -> dict[str, Dimension]:
    """The scorecard."""

    def dimension(path: str, is_met: bool, missing: str, value: str | None = None) -> Dimension:
        value = value or (written(path, draft.values[path]) if draft.values.get(path) else None)
        if is_met and path not in draft.doubts:
            return Dimension(status="specified", value=value)
        status = "partial" if value or path in draft.doubts else "missing"
        return Dimension.model_validate({"status": status, "value": value, "missing": missing})

    template = template_of(draft)
    lacks_kind = verdict.platform_identified and not verdict.power_envelope_bounded and _is_broad(template)
    return {
        "platform": dimension(
            PLATFORM,
            verdict.platform_identified and not lacks_kind,
            f"which kind of {template.name.lower()} it is" if lacks_kind else "what the compute goes into",
            template.name if verdict.platform_identified else None,
        ),
        "perception_tasks": dimension(
            TASKS,
            verdict.perception_tasks_enumerated,
            "how well it must perceive" if TASKS in draft.values else "what it must perceive",
        ),
        "control_output": dimension(CONSUMERS, verdict.control_output_identified, "what acts on the results"),
        "power_envelope": dimension(POWER, verdict.power_envelope_bounded, "the compute's power budget"),
        "environment": dimension(fields.ENVIRONMENT, verdict.environment_characterized, "where it works"),
    }


def score_of(dimensions: dict[str, Dimension]) -> float:
    """The mean over the dimensions, where a partial one counts half."""
    return sum(_POINTS[dimension.status] for dimension in dimensions.values()) / len(dimensions)


def facts_of(draft: Draft) -> tuple[Fact, ...]:
    """Every known value, section by section."""
    kinds = ("", *draft.names(TASKS))
    paths = [
        path
        for path, value in draft.values.items()
        if value != () and (not path.startswith(f"{TASKS}.") or path.split(".")[2] in kinds)
    ]
    paths.sort(key=lambda path: (_SECTIONS.index(path.partition(".")[0]), not path.startswith(TASKS), path))
    return tuple(
        Fact(
            path=path,
            label=fields.label_of(path),
            value=written(path, draft.values[path]),
            provenance=draft.provenance[path],
        )
        for path in paths
        if not (path == fields.TEMPLATE and draft.values[path] in (draft.values[PLATFORM], GENERIC))
    )


def pushback(draft: Draft, dimensions: dict[str, Dimension]) -> str:
    """What is missing, and how far apart the designs are that the goal could mean."""
    lacking = [
        str(dimension.missing)
        for name, dimension in dimensions.items()
        if dimension.missing and name != "environment"
    ]
    sentences = ["I cannot design for this goal yet."]
    if not draft.values and not draft.doubts and not draft.unused_numbers:
        sentences.append("I found no robot, task or limit in it, and I read English only.")
    if lacking:
        sentences.append(f"It does not settle {_listed(lacking)}.")
    sentences += [doubt.text.rpartition(". ")[0] + "." for doubt in draft.doubts.values() if doubt.blocks]
    return " ".join([*sentences, *_spreads(draft, template_of(draft))])


def _spreads(draft: Draft, template: Template) -> Iterator[str]:
    if POWER not in draft.values | draft.doubts and (PLATFORM not in draft.values or _is_broad(template)):
        yield from _power_spread(template)
    if draft.total_power_w and POWER not in draft.values:
        yield f"{written(POWER, draft.total_power_w)} is for the whole platform, not for its compute."
    if TASKS not in draft.values | draft.doubts and PLATFORM in draft.values:
        first, *_, last = _offered(template, "perception_tasks", draft) or ["one task", "another"]
        yield f"The task picks the algorithms, and so the hardware: {spoken(first)} is not {spoken(last)}."
    if CONSUMERS not in draft.values and not draft.values.keys() & {fields.LATENCY, fields.CONTROL_RATE}:
        rates = template.result_rates_hz
        offered = sorted((rates.get(n, rates["any"]), n) for n in _offered(template, "control_output", draft))
        if offered and PLATFORM in draft.values:
            (slow_hz, slow), (fast_hz, fast) = offered[0], offered[-1]
            yield (
                f"The consumer sets the deadline: about {1000 / fast_hz:.0f} ms for the {spoken(fast)}, "
                f"but {1000 / slow_hz:.0f} ms for the {spoken(slow)}."
            )


def _power_spread(template: Template) -> Iterator[str]:
    kinds = kinds_of(template.id)
    kinds += [narrower for kind in kinds for narrower in kinds_of(kind.id)]
    budgets = sorted(
        (watts, kind.name)
        for kind in kinds
        if isinstance(watts := load_template(kind.id).implies.get(POWER), float)
    )
    if len(budgets) > 1:
        (low_w, low), (high_w, high) = budgets[0], budgets[-1]
        yield (
            f"It could mean anything from {low_w:g} W of compute ({low}) to {high_w:g} W ({high}): "
            f"designs {round(high_w / low_w, 1):g} times apart."
        )


def _is_broad(template: Template) -> bool:
    return any(asked.id == f"{template.id}_type" for asked in template.questions)


def _offered(template: Template, topic: str, draft: Draft) -> list[str]:
    options = [o for q in template.questions if q.id == topic for o in q.options if o not in draft.ruled_out]
    return options if len(options) > 1 else []


def _listed(items: Sequence[str]) -> str:
    return f"{', '.join(items[:-1])} or {items[-1]}" if len(items) > 1 else items[0]
