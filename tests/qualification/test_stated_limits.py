"""What a goal states is checked, narrows the search, or is listed to verify."""

import pytest

from embodied_ai_architect import GoalQualifier, SoCDesignRunner, check_feasibility, rank_hardware

AMR = "Warehouse AMR, detect people at 10 m, feeds the path planner at 20 Hz. Compute under 10 W."


def spec_of(goal):
    return GoalQualifier().assess(goal).spec


def run(goal):
    return SoCDesignRunner(experience=False, checkpoints=False).run(goal, target="catalog")


def test_a_family_or_a_ban_narrows_the_search():
    design = run(f"{AMR} Must use a Jetson and YOLOv8. No quantization.").design
    assert design.hardware.startswith("jetson") and design.networks[0].model.startswith("yolov8")
    assert design.precision == "fp16"
    assert run(AMR).design.hardware.startswith("rk")
    assert not run(f"{AMR} No Rockchip parts.").design.hardware.startswith(("rk", "rv"))
    assert run(f"{AMR} Use TensorRT.").design.runtime == "tensorrt"


def test_a_ban_on_a_maker_covers_its_devices_but_a_ban_on_one_of_them_does_not():
    assert {"jetson-nano", "nvidia-t4"} <= set(spec_of(f"{AMR} No NVIDIA parts.").compute.excluded_hardware)
    assert spec_of(f"{AMR} No NVIDIA Jetson Nano.").compute.excluded_hardware == ("jetson-nano",)
    assert spec_of(f"{AMR} We like NVIDIA. No SLAM.").compute.excluded_hardware == ()


def test_a_battery_too_small_for_the_compute_fails_and_a_larger_one_passes():
    failed = run(f"{AMR} It must run for 10 hours on a 2 Wh battery.")
    assert failed.results["battery"].verdict == "FAIL"
    assert failed.results["battery"].metric.measured == pytest.approx(
        10 * failed.results["energy"].metric.measured
    )
    assert "battery" in failed.diagnosis.conflicts
    assert run(f"{AMR} It must run for 10 hours on a 100 Wh battery.").verdict == "PASS"


@pytest.mark.parametrize(
    ("words", "size_m", "range_m"),
    [
        ("obstacle avoidance 5 cm at 6 m", 0.05, 6),
        ("detect wires 1 cm thick at 15 m", 0.01, 15),
        ("detect people at 200 m", 1.7, 200),
        ("detect people at 20 m. Board no larger than 50 x 50 mm", 1.7, 20),
    ],
)
def test_the_object_is_as_large_as_it_was_said_to_be(words, size_m, range_m):
    task = spec_of(f"Quadcopter, {words}").perception.tasks[0]
    assert (task.min_object_size_m, task.range_m) == (size_m, range_m)


@pytest.mark.parametrize(
    ("words", "told"),
    [("It has a 10 fps camera.", "camera's 10 fps"), ("Reaction time under 60 ms.", "exposure and waiting")],
)
def test_what_no_figure_settles_is_listed(words, told):
    assert told in " ".join(run(f"{AMR} {words}").to_verify)


def test_the_computers_weight_is_not_the_vehicles():
    assert spec_of("Patrol boat. The computer may draw 9 watts, weigh 0.1 kg").compute.max_mass_g == 100


def test_a_speed_edited_into_a_spec_is_a_limit():
    spec = spec_of("Warehouse AMR, obstacle avoidance, feeds the path planner")
    assert run(spec).results["safe_speed"].metric.required is None
    edited = spec.replace(actuators=spec.actuators.replace(max_speed_mps=1.23))
    assert run(edited).results["safe_speed"].metric.required == 1.23


@pytest.mark.parametrize(
    ("words", "field", "value"),
    [
        ("at 3000 frames per minute", "min_fps", 50),
        ("no more than a tenth of a second per frame", "max_latency_ms", 100),
        ("fanless, ambient 122 F", "ambient_c", 50),
        ("not int8, 60 fps", "precision", "fp16"),
    ],
)
def test_a_question_keeps_its_limits(words, field, value):
    assert getattr(check_feasibility(f"yolo11n on rk3588, {words}").constraints, field) == value


def test_a_classifier_can_stand_in_a_detectors_use_case():
    assert (
        check_feasibility("Can ResNet-50 run on a Jetson Nano for drone obstacle avoidance?").model
        == "resnet50"
    )


def test_a_ranking_without_limits_passes_nothing():
    assert "PASS" not in {device.verdict for device in rank_hardware(model="yolov8x")}
