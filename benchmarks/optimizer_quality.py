"""The design loop against enumeration of every network on every board, on seeded random problems."""

import argparse
import os
import random
import tempfile
from functools import cache
from typing import NamedTuple

import numpy as np

from embodied_ai_architect.analysis.assessment import assess
from embodied_ai_architect.analysis.candidates import Candidates
from embodied_ai_architect.analysis.evaluation import evaluate
from embodied_ai_architect.design.runner import SoCDesignRunner
from embodied_ai_architect.design.spaces import boards_for, chips_for, guarded_workload, ladders_of
from embodied_ai_architect.specs.constraints import DesignConstraints
from embodied_ai_architect.specs.tasks import PerceptionTask

DIMENSIONS = {"cost": "cost", "power": "energy", "mass": "mass"}
KINDS = (
    "obstacle_avoidance",
    "object_detection",
    "tracking",
    "segmentation",
    "pose_estimation",
    "classification",
)


class Trial(NamedTuple):
    """The loop's result on one problem. The gaps are None unless both it and enumeration pass."""

    solvable: bool
    passed: bool
    passes_afresh: bool
    objective_gap: float | None = None
    accuracy_gap: float | None = None


def problem(seed: int) -> DesignConstraints:
    """One task with random limits; one problem in five asks for a chip on a given node."""
    draw = random.Random(seed)

    def between(low: float, high: float) -> float:
        return round(low * (high / low) ** draw.random(), 2)

    def maybe(low: float, high: float) -> float | None:
        return between(low, high) if draw.random() < 0.3 else None

    kind, custom = draw.choice(KINDS), draw.random() < 0.2
    task = PerceptionTask(
        kind=kind,
        min_object_size_m=between(0.3, 2),
        range_m=between(2, 15),
        min_accuracy=maybe(25, 50) if kind != "classification" else maybe(65, 80),
    )
    return DesignConstraints(
        platform=draw.choice(("drone", "amr", "edge_camera")),
        tasks=(task,),
        consumers=("path_planner",),
        cameras=draw.choice((1, 1, 1, 2, 4)),
        min_fps=draw.choice((5, 10, 30, 60)),
        max_latency_ms=between(10, 200),
        max_power_watts=between(1.5, 30),
        max_cost_usd=maybe(80, 1500),
        max_mass_g=maybe(40, 400),
        objective=draw.choice(("cost", "cost", "cost", "power", "mass")),
        target="custom" if custom else "catalog",
        process_node_nm=draw.choice((28, 16, 7)) if custom else None,
    )


def trial(seed: int) -> Trial:
    """Run the loop and the enumeration on one problem."""
    run = SoCDesignRunner(experience=False, checkpoints=False).run(f"Problem {seed}", problem(seed))
    design, verdict, constraints = run.design, run.verdict, run.constraints
    afresh = assess(design, constraints)
    values, accuracies, hardware = _passing(constraints)
    outcome = Trial(bool(len(values)), verdict == "PASS", afresh.verdict == "PASS")
    if not (outcome.solvable and outcome.passed):
        return outcome
    value = afresh.results[DIMENSIONS[constraints.objective]].metric.measured
    # Watts and grams grow with the network, so there the rivals are the designs that are no worse on them.
    rivals = (hardware == (design.soc.label if design.soc else design.hardware)) & (values <= value * 1.0001)
    gap = accuracies[rivals].max() - afresh.results["accuracy"].metric.measured
    return outcome._replace(objective_gap=value / values.min() - 1, accuracy_gap=gap)


def _passing(constraints: DesignConstraints) -> list[np.ndarray]:
    """The objective, accuracy and hardware of every design that passes."""
    workload = guarded_workload(constraints)
    pool = chips_for(workload) if constraints.target == "custom" else _boards()
    names = np.array([d.soc.label if d.soc else d.hardware for d in map(pool.design, range(len(pool)))])
    found = []
    for ladder in ladders_of(workload)[0]:
        for variant in ladder:
            evaluation = evaluate(workload, [variant.choice], pool)
            passes, figures = evaluation.shortfall() == 0, evaluation.figures
            values = figures[DIMENSIONS[constraints.objective]].estimates.value
            found.append((values[passes], figures["accuracy"].estimates.value[passes], names[passes]))
    return [np.concatenate(column) for column in zip(*found, strict=True)]


@cache
def _boards() -> Candidates:
    return boards_for(DesignConstraints())


def main() -> None:
    """Print how often the loop finds a design, and how near the best it comes."""
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--problems", type=int, default=200)
    parser.add_argument("--first-seed", type=int, default=3000, help="the search was tuned on lower seeds")
    options = parser.parse_args()
    home = tempfile.TemporaryDirectory()
    os.environ["BRANES_HOME"] = home.name
    trials = []
    for seed in range(options.first_seed, options.first_seed + options.problems):
        trials.append(result := trial(seed))
        if (
            result.solvable != result.passed
            or (result.objective_gap or 0) > 0.05
            or (result.accuracy_gap or 0) > 1
        ):
            print(f"seed {seed}: {result}")
    solvable = [each for each in trials if each.solvable]
    solved = [each for each in solvable if each.passed]
    print(f"Passed {len(solved)} of the {len(solvable)} solvable problems among {len(trials)}.")
    print(f"Worst gap on the objective: {max(each.objective_gap for each in solved):.1%}.")
    print(f"Worst gap in accuracy: {max(each.accuracy_gap for each in solved):.2f} points.")
    print(f"PASS that fails afresh: {sum(each.passed and not each.passes_afresh for each in trials)}.")


if __name__ == "__main__":
    main()
