"""One workload on many candidates: every figure that a limit can apply to, beside that limit."""

from collections.abc import Collection, Iterator, Sequence
from typing import Literal, NamedTuple

import numpy as np

from embodied_ai_architect.analysis.candidates import Candidates, network_of
from embodied_ai_architect.analysis.design import NetworkChoice
from embodied_ai_architect.analysis.optics import View, camera_for, view_of
from embodied_ai_architect.analysis.workload import USUAL_CAMERA_HZ, Workload
from embodied_ai_architect.estimation import cooling, vehicle
from embodied_ai_architect.estimation.estimate import Basis, Estimates, Floats
from embodied_ai_architect.estimation.stages import (
    StageCost,
    algorithm_cost,
    host_values,
    network_cost,
    stated_cost,
)
from embodied_ai_architect.estimation.system import System, estimate_system
from embodied_ai_architect.knowledge.algorithm import Algorithm
from embodied_ai_architect.knowledge.store import catalogue
from embodied_ai_architect.specs.constraints import DesignConstraints
from embodied_ai_architect.specs.tasks import Size, Stage
from embodied_ai_architect.workload.pipeline import Pipeline

HOST_PROCESSING = "host_processing"
_LOOKS_AHEAD = ("obstacle_avoidance", "terrain_mapping", "object_detection", "tracking")
_UNKNOWN_EXCESS = 0.01  # puts a candidate that cannot be judged behind those that pass, and no further


class Figure(NamedTuple):
    """A quantity on each candidate, and its limit if there is one."""

    name: str
    unit: str
    estimates: Estimates
    limit: Floats | float | None = None
    bound: Literal["max", "min"] = "max"

    def excess(self) -> Floats:
        """ln(worst end of the range / limit): at most 0 where the whole range meets the limit."""
        if self.limit is None:
            return np.full_like(self.estimates.value, -np.inf)
        with np.errstate(divide="ignore"):
            if self.bound == "max":
                return np.log(self.estimates.high / self.limit)
            return np.log(self.limit / np.maximum(self.estimates.low, 0))


class Evaluation(NamedTuple):
    """`figures` are by dimension; `costs` are in the order of the pipeline's stages."""

    pipeline: Pipeline
    costs: list[StageCost]
    capture: StageCost  # of one camera's frame
    system: System
    views: dict[str, View]
    figures: dict[str, Figure]

    @property
    def accuracies(self) -> list[str]:
        """The dimension of each network's accuracy."""
        return [dimension for dimension in self.figures if dimension.startswith("accuracy")]

    def loads_at(self, index: int, networks_unit: str) -> dict[str, float]:
        """One candidate's load on each unit in use. Without a frame rate, the busiest is full."""
        pace = 1.0 if self.pipeline.frame_rate_hz else 1 / self.system.peak_load.value[index]
        loads = {unit: float(load.value[index] * pace) for unit, load in self.system.loads.items()}
        return {
            networks_unit if unit == "accelerator" else unit: load for unit, load in loads.items() if load > 0
        }

    def shortfall(self, ignoring: Collection[str] = ()) -> Floats:
        """The summed excess over all limits: 0 where all are met, infinite where the pipeline cannot run."""
        summed = np.where(np.isnan(self.system.peak_load.value), np.inf, 0.0)
        for dimension, figure in self.figures.items():
            if figure.limit is None or dimension in ignoring:
                continue
            excess = figure.excess()
            if not (unknown := np.isnan(excess)).all():
                summed += np.where(unknown, _UNKNOWN_EXCESS, np.maximum(excess, 0))
        return summed


def evaluate(workload: Workload, networks: Sequence[NetworkChoice], candidates: Candidates) -> Evaluation:
    """The workload with these networks, one for each of its slots."""
    constraints, computers = workload.constraints, candidates.hardware.computers
    camera = camera_for(constraints, (network.input_size for network in networks))
    cameras = max(constraints.cameras, *(stage.streams for stage in workload.stages))
    pipeline = Pipeline(workload.stages, cameras, camera, workload.frame_rate_hz)
    chosen = {network.stage: network for network in networks}
    costs = [_stage_cost(stage, chosen.get(stage.name), camera, candidates) for stage in workload.stages]
    capture = algorithm_cost(catalogue().get(Algorithm, "capture"), camera, computers)
    system = estimate_system(pipeline, costs, capture, computers)
    views = {
        network.stage: view
        for slot, network in zip(workload.slots, networks, strict=True)
        if (view := view_of(slot, network.input_size, constraints))
    }
    figures = dict(_support_figure(costs))
    figures.update(_compute_figures(workload, networks, system, candidates))
    figures.update(_robot_figures(workload, system, list(views.values()), candidates))
    return Evaluation(pipeline, costs, capture, system, views, figures)


def accuracy_dimension(position: int, network: NetworkChoice) -> str:
    """The first network's is `accuracy`; the others carry their stage's name."""
    return f"accuracy:{network.stage}" if position else "accuracy"


def look_ahead_m(constraints: DesignConstraints) -> float | None:
    """How far ahead the robot sees what it must not hit."""
    ranges = {task.kind: task.range_m for task in constraints.tasks if task.range_m}
    moves = constraints.platform not in ("edge_camera", "manipulator")
    kinds = _LOOKS_AHEAD if constraints.speed_is_limit else _LOOKS_AHEAD[:2]
    return next((ranges[kind] for kind in kinds if moves and kind in ranges), None)


def _stage_cost(
    stage: Stage, choice: NetworkChoice | None, camera: Size, candidates: Candidates
) -> StageCost:
    computers = candidates.hardware.computers
    if choice:
        network = network_of(choice)
        values = host_values(network, choice.input_size, camera)
        host = catalogue().get(Algorithm, HOST_PROCESSING)
        return network_cost(candidates.inference(choice), host, values, computers)
    if stage.algorithm:
        return algorithm_cost(catalogue().get(Algorithm, stage.algorithm), stage.input_size, computers)
    return stated_cost(stage.cpu_ms or 0, computers)


def _support_figure(costs: list[StageCost]) -> Iterator[tuple[str, Figure]]:
    """Only where some candidate cannot run some stage."""
    running = np.sum([cost.runs for cost in costs], axis=0)
    if running.min() < len(costs):
        count = Estimates.within(running, 1.0, Basis.DATASHEET)
        yield "support", Figure("support", "stages", count, len(costs), "min")


def _compute_figures(
    workload: Workload, networks: Sequence[NetworkChoice], system: System, candidates: Candidates
) -> Iterator[tuple[str, Figure]]:
    limits, computers = workload.constraints, candidates.hardware.computers
    frame_rate_hz = system.peak_load.into(workload.frame_rate_hz or 1.0)
    memory_mb = np.minimum(computers.memory_mb, limits.max_memory_mb or np.inf)
    yield "latency", Figure("frame latency", "ms", system.latency_ms, limits.max_latency_ms)
    yield "throughput", Figure("frame rate", "fps", frame_rate_hz, workload.frame_rate_hz, "min")
    yield "energy", Figure("power", "W", system.power_w, limits.max_power_watts)
    yield "memory", Figure("memory", "MB", system.memory_mb, memory_mb)
    for position, (slot, network) in enumerate(zip(workload.slots, networks, strict=True)):
        accuracy = candidates.accuracy(network, slot.stage.model_accuracy)
        yield (
            accuracy_dimension(position, network),
            Figure("accuracy", "%", accuracy, slot.min_accuracy, "min"),
        )
    yield "cost", Figure("price", "USD", computers.price_usd, limits.max_cost_usd)
    if limits.max_area_mm2 or not np.isnan(computers.area_mm2.value).all():
        yield "area", Figure("die area", "mm2", computers.area_mm2, limits.max_area_mm2)


def _robot_figures(
    workload: Workload, system: System, views: list[View], candidates: Candidates
) -> Iterator[tuple[str, Figure]]:
    limits, power_w = workload.constraints, system.power_w
    ambient_c = cooling.ambient_or_room_c(limits.ambient_c)
    cooler_g = power_w.through(lambda watts: cooling.cooler_mass_g(watts, ambient_c, limits.passive_cooling))
    mass_g = candidates.hardware.computers.mass_g + cooler_g.widened(cooling.SPREAD)
    yield "mass", Figure("mass", "g", mass_g, limits.max_mass_g)
    if limits.passive_cooling or limits.ambient_c is not None:
        capacity_w = cooling.cooling_capacity_w(ambient_c, limits.passive_cooling)
        yield "cooling", Figure("heat", "W", power_w.widened(cooling.SPREAD), capacity_w)
    if views:
        hardest = min(views, key=lambda view: view.pixels / view.min_pixels)
        pixels = Estimates.within(np.full(len(candidates), hardest.pixels), 1.0, Basis.DATASHEET)
        yield "pixels_on_target", Figure("pixels on target", "px", pixels, hardest.min_pixels, "min")
    if limits.tasks:
        delay_ms = _sense_to_act_ms(workload, system)
        yield "sense_to_act", Figure("sense-to-act latency", "ms", delay_ms)
        if range_m := look_ahead_m(limits):
            _, acceleration_mps2, formula = vehicle.manoeuvre_of(limits.platform, limits.acceleration_mps2)
            speed_mps = delay_ms.through(lambda ms: formula(range_m, ms / 1000, acceleration_mps2))
            speed_mps = speed_mps if limits.acceleration_mps2 else speed_mps.at_best(Basis.ASSUMED)
            required = limits.speed_mps if limits.speed_is_limit else None
            yield "safe_speed", Figure("safe speed", "m/s", speed_mps, required, "min")
    if limits.battery_wh and limits.endurance_min:
        lost_min = _endurance_lost_min(limits, limits.battery_wh, limits.endurance_min, power_w, mass_g)
        yield "endurance", Figure("endurance lost", "min", lost_min)
        hours = limits.endurance_min / 60
        if limits.battery_wh < hours * (limits.max_power_watts or np.inf):  # else the power limit covers it
            yield "battery", Figure("battery energy", "Wh", power_w * hours, limits.battery_wh)


def _sense_to_act_ms(workload: Workload, system: System) -> Estimates:
    """One camera period to expose and read out, one frame period of waiting to be seen, then the latency."""
    frame_rate_hz = workload.frame_rate_hz or USUAL_CAMERA_HZ
    camera_hz = workload.constraints.camera_fps or max(frame_rate_hz, USUAL_CAMERA_HZ)
    before_ms = system.peak_load.through(
        lambda load: 1000 / camera_hz + np.maximum(load, 1) * 1000 / frame_rate_hz
    )
    return system.latency_ms.plus_correlated(before_ms)


def _endurance_lost_min(
    limits: DesignConstraints, battery_wh: float, endurance_min: float, power_w: Estimates, mass_g: Estimates
) -> Estimates:
    carried = limits.vehicle_mass_kg and limits.platform not in ("edge_camera", "manipulator", "marine")
    robot_g = 1000 * ((limits.vehicle_mass_kg or 0) + (limits.payload_kg or 0)) if carried else np.inf
    exponent = vehicle.HOVER_MASS_EXPONENT if limits.platform == "drone" else vehicle.ROLLING_MASS_EXPONENT
    value, low, high = (
        vehicle.endurance_lost_min(battery_wh, endurance_min, watts, grams / robot_g, exponent)
        for watts, grams in (
            (power_w.value, mass_g.value),
            (power_w.low, mass_g.low),
            (power_w.high, mass_g.high),
        )
    )
    return Estimates(value, low, high, np.full_like(power_w.basis, Basis.ASSUMED))
