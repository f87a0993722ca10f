"""How each figure of an assessment was found, and what else its reader should know."""

from collections.abc import Iterator

from embodied_ai_architect.analysis.candidates import Candidates, network_of
from embodied_ai_architect.analysis.design import Design, NetworkChoice
from embodied_ai_architect.analysis.evaluation import Evaluation, accuracy_dimension, look_ahead_m
from embodied_ai_architect.analysis.result import number
from embodied_ai_architect.analysis.workload import Workload
from embodied_ai_architect.estimation import cooling, vehicle
from embodied_ai_architect.estimation.accuracy import accuracy_evidence
from embodied_ai_architect.knowledge.accuracy import load_losses
from embodied_ai_architect.knowledge.algorithm import Algorithm
from embodied_ai_architect.knowledge.networks import load_model
from embodied_ai_architect.knowledge.store import catalogue
from embodied_ai_architect.specs.constraints import DesignConstraints


def gather_evidence(
    design: Design, workload: Workload, evaluation: Evaluation, candidate: Candidates
) -> dict[str, str]:
    """For each dimension of a design's one candidate."""
    constraints, own = workload.constraints, candidate.evidence(design.networks)
    pace = (
        f"at {workload.frame_rate_hz:g} fps" if workload.frame_rate_hz else "flat out, with no frame rate set"
    )
    loads = ", ".join(f"{unit} {load:.0%}" for unit, load in evaluation.loads_at(0, design.unit).items())
    idle_w = number(candidate.hardware.computers.idle_w.value[0])
    refusals = " ".join(_refusals(design, evaluation, candidate))
    evidence = own | _robot_evidence(constraints, evaluation)
    evidence |= {
        "support": refusals,
        "latency": refusals
        or " ".join([*_stage_times(design, evaluation, candidate), own["latency"]]).strip(),
        "throughput": refusals or f"Stages overlap, so the busiest unit sets the rate. Load {pace}: {loads}.",
        "energy": refusals or f"{idle_w} W idle plus the energy of each stage, {pace}. {own['energy']}",
        "mass": f"{own['mass']} The heat sink is sized for the power, by an assumed rule of thumb.",
    }
    for position, (slot, network) in enumerate(zip(workload.slots, design.networks, strict=True)):
        evidence[accuracy_dimension(position, network)] = accuracy_evidence(
            load_model(network.model, size=network.input_size),
            load_losses(),
            network.input_size,
            network.pruning,
            design.precision,
            design.runtime,
            slot.stage.model_accuracy,
        )
    return evidence


def notes_on(
    design: Design, workload: Workload, evaluation: Evaluation, candidate: Candidates
) -> Iterator[str]:
    """What the figures leave out, and what bears on the design without being a limit."""
    yield from candidate.notes(design.networks)
    for choice in design.networks:
        network = network_of(choice)
        if network.unknown_ops:
            yield f"The work of {', '.join(network.unknown_ops)} in {network.name} is unknown and left out."
        if (
            choice.input_size
            and network.size != choice.input_size
            and any(side % network.stride for side in choice.input_size)
        ):
            yield f"{network.name} works in steps of {network.stride} px: pad {choice.input_size}."
        yield from (f"{network.name}: {caveat}" for caveat in network.caveats)
    speed_mps, safe = workload.constraints.speed_mps, evaluation.figures.get("safe_speed")
    if speed_mps and safe and safe.limit is None and safe.estimates.value[0] < speed_mps:
        yield (
            f"This kind of robot usually moves at {speed_mps:.3g} m/s, but seeing "
            f"{look_ahead_m(workload.constraints):g} m ahead is safe only up to "
            f"{number(safe.estimates.value[0])} m/s. Slow down near obstacles, or see further."
        )


def _refusals(design: Design, evaluation: Evaluation, candidate: Candidates) -> Iterator[str]:
    """Why each stage that cannot run on this hardware cannot."""
    chosen = {network.stage: network for network in design.networks}
    for stage, cost in zip(evaluation.pipeline.stages, evaluation.costs, strict=True):
        if not cost.runs[0]:
            choice = chosen.get(stage.name)
            reason = candidate.refusal(choice) if choice else f"{stage.algorithm} needs a CUDA GPU."
            yield reason or f"{design.hardware} cannot run {stage.name}."


def _stage_times(design: Design, evaluation: Evaluation, candidate: Candidates) -> Iterator[str]:
    chosen: dict[str, NetworkChoice] = {network.stage: network for network in design.networks}
    for stage, cost in zip(evaluation.pipeline.stages, evaluation.costs, strict=True):
        if stage.background:
            continue
        whole_ms = cost.latency_ms.value[0]
        if choice := chosen.get(stage.name):
            alone_ms = candidate.inference(choice).latency_ms.value[0]
            yield (
                f"{choice.label}: {number(alone_ms)} ms for the network and {number(whole_ms - alone_ms)} ms "
                "for pre- and post-processing on the CPU."
            )
        elif stage.algorithm:
            kernel = "cuda" if cost.occupancy_ms.gpu.value[0] else "cpu"
            assumed = catalogue().get(Algorithm, stage.algorithm).is_assumed(kernel)
            origin = "assumed" if assumed else "scaled from published timings"
            yield f"{stage.algorithm}: {number(whole_ms)} ms, {origin}."
        else:
            yield f"{stage.name}: {number(whole_ms)} ms, as stated."
    if waiting_ms := evaluation.system.waiting_ms.value[0]:
        yield f"The last result waits {number(waiting_ms)} ms behind other streams and stages."


def _robot_evidence(constraints: DesignConstraints, evaluation: Evaluation) -> dict[str, str]:
    ambient_c = cooling.ambient_or_room_c(constraints.ambient_c)
    air = "in still air" if constraints.passive_cooling else "with a fan"
    evidence = {
        "cooling": f"The limit is what the largest practical heat sink sheds {air} at {ambient_c:g} C, with "
        f"the case at {cooling.HOTTEST_CASE_C:g} C. The sink's size and resistance are assumed.",
        "sense_to_act": "One camera period to expose and read out, one frame period until an event is in a "
        "frame that is processed, and the frame latency.",
        "battery": "The compute's power over the whole mission. The rest of the robot needs its share too.",
        "endurance": "The battery's minutes without the compute, less those with its watts and its grams.",
        "pixels_on_target": " ".join(
            f"{view.task.min_object_size_m:g} m at {view.task.range_m:g} m, through a {view.hfov_deg:g} "
            f"degree lens onto the {view.width_px} px that {stage} takes."
            for stage, view in evaluation.views.items()
        )
        + (
            ""
            if constraints.min_pixels_on_target
            else " The minimum is assumed; min_pixels_on_target sets it."
        ),
    }
    if range_m := look_ahead_m(constraints):
        manoeuvre = vehicle.manoeuvre_of(constraints.platform, constraints.acceleration_mps2)
        evidence["safe_speed"] = (
            f"Time to {manoeuvre.name} within {range_m:g} m at {manoeuvre.acceleration_mps2:g} m/s2"
            f"{'' if constraints.acceleration_mps2 else ' (assumed)'}, after the sense-to-act latency."
        )
    return evidence
