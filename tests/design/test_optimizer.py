import pytest

from embodied_ai_architect import DesignConstraints, PerceptionTask, Size, assess
from embodied_ai_architect.design.composer import compose
from embodied_ai_architect.design.critic import criticize
from embodied_ai_architect.design.explorer import explore
from embodied_ai_architect.design.optimizer import propose
from embodied_ai_architect.design.relaxation import diagnose

AVOID = PerceptionTask(kind="obstacle_avoidance", min_object_size_m=0.3, range_m=5)
DRONE = DesignConstraints(
    platform="drone", tasks=(AVOID,), max_latency_ms=20, max_power_watts=5, consumers=("flight_controller",)
)


def optimize(constraints, start=None, rejected=()):
    """The last design, and the proposals that led to it."""
    design, steps = start or explore(constraints).start, []
    while step := propose(design, constraints, tried=[step.key for step in steps], rejected=rejected):
        design = step.design
        steps.append(step)
    return design, steps


def test_each_step_is_a_real_change_whose_prediction_is_a_fresh_estimate():
    start = explore(DRONE).start
    design, steps = optimize(DRONE, start)
    assert (assess(start, DRONE).verdict, assess(design, DRONE).verdict) == ("FAIL", "PASS")
    assert len({start, *(step.design for step in steps)}) == len(steps) + 1
    assert all(step.predicted == assess(step.design, DRONE) for step in steps)
    assert all(step.predicted.results["pixels_on_target"].verdict == "PASS" for step in steps)


def test_the_end_does_not_depend_on_the_start():
    elsewhere = explore(DRONE.replace(hardware="jetson-agx-orin-64gb", max_power_watts=60)).start
    assert optimize(DRONE, elsewhere)[0] == optimize(DRONE)[0]


def test_pins_are_never_changed():
    task = AVOID.replace(model="yolov8n", input_size=Size(384, 640))
    _, steps = optimize(DRONE.replace(tasks=(task,), hardware="jetson-orin-nano-8gb", max_power_watts=5.5))
    assert steps
    kept = {(step.design.hardware, step.design.networks[0].label) for step in steps}
    assert kept == {("jetson-orin-nano-8gb", "yolov8n at 384x640")}


def test_the_whole_range_of_accuracy_stays_above_the_floor():
    constraints = DRONE.replace(tasks=(AVOID.replace(min_accuracy=42),), max_power_watts=20)
    assessment = assess(optimize(constraints)[0], constraints)
    assert assessment.verdict == "PASS"
    assert assessment.results["accuracy"].metric.low >= 42


def test_a_rejected_strategy_is_designed_around():
    design, steps = optimize(DRONE.replace(max_power_watts=15), rejected=["quantize_int8"])
    assert design.precision != "int8"
    assert steps[-1].predicted.verdict == "PASS"


@pytest.mark.parametrize(("objective", "dimension"), [("power", "energy"), ("accuracy", "accuracy")])
def test_an_objective_buys_its_own_figure_with_money(objective, dimension):
    roomy = DRONE.replace(
        tasks=(PerceptionTask(kind="classification"),), max_latency_ms=500, target="catalog"
    )
    cheap, aimed = (
        assess(optimize(each)[0], each).results for each in (roomy, roomy.replace(objective=objective))
    )
    gain = aimed[dimension].metric.measured - cheap[dimension].metric.measured
    assert gain > 0 if objective == "accuracy" else gain < 0
    assert aimed["cost"].metric.measured >= cheap["cost"].metric.measured


@pytest.mark.parametrize(
    ("changes", "conflict"),
    [
        ({"max_power_watts": 0.05}, "energy"),
        ({"max_latency_ms": 0.5, "target": "catalog", "max_power_watts": 50}, "latency"),
        ({"min_fps": 5000, "target": "catalog", "max_power_watts": 50}, "throughput"),
        ({"tasks": (AVOID.replace(min_accuracy=90),), "target": "catalog"}, "accuracy"),
        ({"tasks": (AVOID.replace(range_m=400),), "target": "catalog"}, "pixels_on_target"),
    ],
)
def test_when_nothing_passes_each_relaxation_passes_when_run(changes, conflict):
    constraints = DRONE.replace(**changes)
    diagnosis = diagnose(optimize(constraints)[0], constraints)
    assert conflict in diagnosis.conflicts
    assert diagnosis.relaxations
    for relaxation in diagnosis.relaxations:
        assert assess(optimize(relaxation.constraints)[0], relaxation.constraints).verdict == "PASS"


def test_a_relaxation_is_no_larger_than_it_has_to_be():
    constraints = DRONE.replace(max_power_watts=0.05, target="catalog")
    (relaxation,) = diagnose(optimize(constraints)[0], constraints).relaxations
    tighter = constraints.replace(max_power_watts=relaxation.loosenings[0].relaxed * 0.97)
    assert assess(optimize(tighter)[0], tighter).verdict != "PASS"


def test_a_chip_wins_above_the_break_even_volume_and_a_board_below_it():
    weighed = explore(DRONE).build_or_buy
    assert weighed.choice == "buy"
    saving_usd = weighed.board.metrics["cost"].measured - weighed.unit_usd
    assert weighed.break_even_units == pytest.approx(weighed.nre_usd / saving_usd, abs=1)
    few, many = (DRONE.replace(volume=int(weighed.break_even_units * factor)) for factor in (0.5, 2))
    assert optimize(few)[0].soc is None
    assert optimize(many)[0].soc is not None


def test_where_no_board_passes_a_chip_is_offered_with_its_nre():
    frugal = DRONE.replace(max_power_watts=1.3)
    weighed = explore(frugal).build_or_buy
    assert (weighed.choice, weighed.custom.verdict) == ("build", "PASS")
    assert "No board" in weighed.summary
    assert "NRE" in weighed.summary


@pytest.mark.parametrize("target", ["catalog", "custom"])
def test_the_architecture_places_every_stage_and_joins_real_parts(target):
    constraints = DRONE.replace(target=target, cameras=2, max_latency_ms=50)
    architecture = compose(optimize(constraints)[0], constraints)
    parts = {part.name: part for part in architecture.parts}
    placed = {stage.partition(":")[0] for part in parts.values() for stage in part.stages}
    assert placed >= {"capture", "detect", "track"}
    assert parts["camera"].count == 2
    assert all({link.source, link.target} <= parts.keys() for link in architecture.links)
    assert architecture.links[-1].target == "flight controller"


def test_the_critic_raises_thin_margins_and_single_points_of_failure_only_where_they_apply():
    design = optimize(DRONE.replace(tasks=(AVOID.replace(model="yolov8n"),)))[0]
    watts = assess(design, DRONE).results["energy"].metric.high

    def findings(**changes):
        constraints = DRONE.replace(max_latency_ms=100, min_fps=30, **changes)
        return {finding.kind for finding in criticize(design, assess(design, constraints), constraints)}

    assert findings(max_power_watts=watts * 1.05, safety_level="SIL 2") - findings(
        max_power_watts=watts * 2
    ) == {
        "thin_margin",
        "single_point_of_failure",
    }
