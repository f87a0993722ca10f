"""From tasks to the stages that do them, and what is asked of each network."""

import math
from collections.abc import Iterator
from typing import NamedTuple

from embodied_ai_architect.analysis.design import NetworkChoice
from embodied_ai_architect.base.errors import InputError
from embodied_ai_architect.knowledge.networks import load_model
from embodied_ai_architect.knowledge.recipe import Recipe
from embodied_ai_architect.knowledge.sensor import Sensor
from embodied_ai_architect.knowledge.store import catalogue
from embodied_ai_architect.specs.constraints import DesignConstraints
from embodied_ai_architect.specs.tasks import PerceptionTask, Stage

USUAL_CAMERA_HZ = 30.0  # assumed


class Slot(NamedTuple):
    """A stage that runs a network, with the tasks that depend on it."""

    stage: Stage
    serves: tuple[tuple[PerceptionTask, Recipe], ...]
    model_pinned: bool
    min_accuracy: float | None  # the highest floor that the user set

    @property
    def reference(self) -> NetworkChoice:
        """The pinned network, or else the one that a design starts from."""
        stage = self.stage
        model = load_model(str(stage.model), size=stage.input_size)
        size = stage.input_size or model.input_size
        return NetworkChoice(stage=stage.name, model=str(stage.model), input_size=size, pruning=stage.pruning)


class Workload(NamedTuple):
    """The work that the constraints describe."""

    constraints: DesignConstraints
    stages: tuple[Stage, ...]
    slots: tuple[Slot, ...]
    frame_rate_hz: float | None


def plan_workload(constraints: DesignConstraints) -> Workload:
    """The user's own stages if there are any, else the recipes of the tasks."""
    frame_rate_hz = _frame_rate_hz(constraints)
    recipes = [(task, catalogue().get(Recipe, task.kind)) for task in constraints.tasks]
    if constraints.stages:
        stages = constraints.stages
        homes = [_own_stage_for(task, recipe, stages) for task, recipe in recipes]
    else:
        stages, homes = _merge_recipes(recipes, constraints, frame_rate_hz)
    if not stages:
        raise InputError("There is nothing to run: name a model, a task or a use case.")
    slots: list[Slot] = []
    for stage in stages:
        if stage.model:
            serves = tuple(pair for pair, home in zip(recipes, homes, strict=True) if home == stage.name)
            pinned = bool(constraints.stages) or any(task.model for task, _ in serves)
            floors = [task.min_accuracy for task, _ in serves] + ([] if slots else [constraints.min_accuracy])
            slots.append(Slot(stage, serves, pinned, max(filter(None, floors), default=None)))
    return Workload(constraints, stages, tuple(slots), frame_rate_hz)


def _frame_rate_hz(constraints: DesignConstraints) -> float | None:
    jobs: tuple[PerceptionTask | Stage, ...] = (*constraints.tasks, *constraints.stages)
    rates = [job.rate_hz for job in jobs if job.rate_hz]
    if constraints.min_fps or not constraints.tasks:
        return constraints.min_fps or constraints.camera_fps or max(rates, default=None)
    if all(task.rate_hz for task in constraints.tasks):
        return max(rates)
    in_time_hz = 1000 / constraints.max_latency_ms if constraints.max_latency_ms else USUAL_CAMERA_HZ
    return max([constraints.camera_fps or min(USUAL_CAMERA_HZ, in_time_hz), *rates])


def _own_stage_for(task: PerceptionTask, recipe: Recipe, stages: tuple[Stage, ...]) -> str | None:
    """The user's network that serves a task: the one that says so, else the recipe's, else the first."""
    networks = [stage for stage in stages if stage.model]
    usual = [stage.name for stage in recipe.stages if stage.model]
    fitting = [stage for stage in networks if stage.task == task.kind]
    fitting += [stage for stage in networks if stage.name in usual]
    fitting += networks if usual else []
    return fitting[0].name if fitting else None


def _merge_recipes(
    recipes: list[tuple[PerceptionTask, Recipe]], constraints: DesignConstraints, frame_rate_hz: float | None
) -> tuple[tuple[Stage, ...], list[str | None]]:
    """Every task's stages, those of one name merged, and the name of each task's network stage."""
    merged: dict[str, Stage] = {}
    homes: list[str | None] = [None] * len(recipes)
    # Cameras that no other task looks through are there for those that work on stereo pairs.
    pairs = 1 if any(recipe.per_camera for _, recipe in recipes) else math.ceil(constraints.cameras / 2)
    for position, (task, recipe) in enumerate(recipes):
        streams = task.streams or (constraints.cameras if recipe.per_camera else pairs)
        renamed: dict[str | None, str] = {}
        for stage in _stages_of(
            task.replace(streams=streams), recipe, constraints, frame_rate_hz or USUAL_CAMERA_HZ
        ):
            name = stage.name
            if task.model and any(
                other.model and other.model != task.model for other, _ in recipes[:position]
            ):
                name = renamed[stage.name] = f"{stage.name}_{position + 1}"
            named = stage.replace(name=name, after=renamed.get(stage.after, stage.after))
            merged[name] = _share(merged[name], named, bool(task.model)) if name in merged else named
            homes[position] = name if stage.model else homes[position]
    fastest_hz = max((stage.rate_hz or 0 for stage in merged.values() if not stage.background), default=0)
    # A frame's result does not wait for a task that runs less often.
    return tuple(
        s.replace(background=s.background or (s.rate_hz or 0) < fastest_hz) for s in merged.values()
    ), homes


def _stages_of(
    task: PerceptionTask, recipe: Recipe, constraints: DesignConstraints, frame_rate_hz: float
) -> Iterator[Stage]:
    kinds = (
        [catalogue().get(Sensor, sensor).kind for sensor in constraints.sensors] if recipe.with_sensor else []
    )
    stages = next((recipe.with_sensor[kind] for kind in kinds if kind in recipe.with_sensor), recipe.stages)
    if task.model and not any(stage.model for stage in stages):
        stages = (Stage(name=task.kind, model=task.model), *(stage for stage in stages if stage.background))
    for stage in stages:
        usual_hz = min(stage.rate_hz or frame_rate_hz, frame_rate_hz)
        yield stage.replace(
            task=task.kind,
            rate_hz=usual_hz if stage.background else task.rate_hz or usual_hz,
            streams=1 if stage.background else task.streams,
            **(
                {
                    "model": task.model or stage.model,
                    "input_size": task.input_size,
                    "model_accuracy": task.model_accuracy,
                }
                if stage.model
                else {}
            ),
        )


def _share(first: Stage, second: Stage, second_pinned: bool) -> Stage:
    """One stage that does the work of both."""
    return (second if second_pinned else first).replace(
        rate_hz=max(first.rate_hz or 0, second.rate_hz or 0),
        streams=max(first.streams, second.streams),
        input_size=first.input_size or second.input_size,
    )
