"""A question about models and limits, as flags or keyword arguments give it, turned into constraints."""

from collections.abc import Sequence
from os import PathLike
from typing import TypedDict

from embodied_ai_architect.analysis.workload import plan_workload
from embodied_ai_architect.base.errors import InputError
from embodied_ai_architect.base.validation import parse_record
from embodied_ai_architect.knowledge.networks import is_model_file, load_model
from embodied_ai_architect.knowledge.store import catalogue
from embodied_ai_architect.specs.constraints import DesignConstraints
from embodied_ai_architect.specs.tasks import Size, Stage, parse_size

ModelRef = str | PathLike[str]


class Options(TypedDict, total=False):
    """How a model is run. None is the same as leaving a key out."""

    input_size: str | int | tuple[int, int] | None
    streams: int | None
    fps: float | None
    precision: str | None
    runtime: str | None
    unit: str | None
    mode: str | None
    host: str | None


class Query(Options, total=False):
    """What to run, how, and within which limits."""

    model: ModelRef | Sequence[ModelRef] | None
    use_case: str | None
    max_latency_ms: float | None
    max_power_w: float | None
    max_cost_usd: float | None
    max_memory_mb: float | None
    max_mass_g: float | None
    min_accuracy: float | None
    model_accuracy: float | None
    ambient_c: float | None
    passive_cooling: bool | None


_CONSTRAINT_NAMES = {"fps": "min_fps", "max_power_w": "max_power_watts", "streams": "cameras"}
_WORKLOAD_KEYS = ("model", "use_case", "input_size", "model_accuracy")


def constraints_for(query: Query, from_text: DesignConstraints | None = None) -> DesignConstraints:
    """The use case's constraints, then those that a question states, then the query's: the later win."""
    if unknown := query.keys() - Query.__annotations__.keys():
        raise InputError(
            f"Unknown argument {', '.join(sorted(unknown))}. Known: {', '.join(Query.__annotations__)}."
        )
    given = {
        _CONSTRAINT_NAMES.get(key, key): value
        for key, value in query.items()
        if value not in (None, "") and key not in _WORKLOAD_KEYS
    }
    constraints = _use_case_constraints(query.get("use_case"))
    for stated in filter(None, (from_text, _parsed(given))):
        constraints = constraints.replace(
            **{field: getattr(stated, field) for field in stated.model_fields_set}
        )
        if "min_fps" in stated.model_fields_set:
            constraints = constraints.replace(
                tasks=tuple(task.replace(rate_hz=None) for task in constraints.tasks)
            )
    size = query.get("input_size")
    stages = _stages(
        constraints,
        models_in(query),
        None if size in (None, "") else parse_size(size),
        query.get("model_accuracy"),
    )
    return constraints.replace(stages=stages)


def models_in(query: Query) -> list[str]:
    """The models that the query names."""
    model = query.get("model") or []
    return [str(each) for each in ([model] if isinstance(model, str | PathLike) else model)]


def _parsed(given: dict[str, object]) -> DesignConstraints:
    """Validated, with any error in the query's own names."""
    try:
        return parse_record(DesignConstraints, given, "Arguments")
    except InputError as error:
        message = str(error)
        for own, constraint in _CONSTRAINT_NAMES.items():
            message = message.replace(constraint, own)
        raise InputError(message) from error


def _use_case_constraints(name: str | None) -> DesignConstraints:
    if not name:
        return DesignConstraints()
    from embodied_ai_architect.knowledge.usecase import UseCase

    return catalogue().get(UseCase, name).constraints


def _stages(
    constraints: DesignConstraints, models: list[str], size: Size | None, accuracy: float | None
) -> tuple[Stage, ...]:
    """The use case's stages, with each model in place of a network of its kind, or else added."""
    stages = list(plan_workload(constraints).stages) if constraints.tasks or not models else []
    vacant = [at for at, stage in enumerate(stages) if stage.model]
    for position, name in enumerate(models):
        model = load_model(name, size=size)
        alike = [at for at in vacant if load_model(str(stages[at].model)).task == model.task]
        fields = {"model": model.id, "input_size": size or model.input_size}
        short = model.name if is_model_file(name) else model.id
        taken = any(stage.name == short for stage in stages)
        fresh = {"name": f"{short}_{position + 1}" if taken else short, "streams": constraints.cameras}
        stage = parse_record(Stage, {**fresh, **fields, "model_accuracy": accuracy}, "Arguments")
        if vacant:
            vacant.remove(place := (alike or vacant)[0])
            stages[place] = stages[place].replace(**fields, model_accuracy=stage.model_accuracy)
        else:
            stages.append(stage)
    for at in vacant:
        own = stages[at].input_size or load_model(str(stages[at].model)).input_size
        stages[at] = stages[at].replace(input_size=own if models else size or own)
    return tuple(stages)
