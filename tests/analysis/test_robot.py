"""Pipelines, and what their figures mean for the robot."""

import math
from typing import get_args

import numpy as np
import pytest

from embodied_ai_architect import Design, DesignConstraints, InputError, PerceptionTask, Stage, assess
from embodied_ai_architect.analysis.workload import plan_workload
from embodied_ai_architect.calibration import stages
from embodied_ai_architect.calibration.page import errors
from embodied_ai_architect.estimation.vehicle import swerving_speed_mps
from embodied_ai_architect.specs.kinds import TaskKind

ORIN = Design(hardware="jetson-orin-nx-16gb", mode="25W", unit="gpu", runtime="tensorrt", precision="fp16")
PI = Design(hardware="raspberry-pi-5", mode="default", unit="cpu", runtime="ncnn", precision="fp32")
AVOID = PerceptionTask(kind="obstacle_avoidance", min_object_size_m=0.3, range_m=5)


def figures(design=ORIN, **constraints):
    results = assess(design, DesignConstraints(**{"tasks": (AVOID,), **constraints})).results
    return {dimension: result.metric.measured for dimension, result in results.items()}


@pytest.mark.parametrize("kind", get_args(TaskKind))
@pytest.mark.parametrize("design", [ORIN, PI])
def test_every_task_has_a_pipeline_that_loads_the_hardware(kind, design):
    assessment = assess(design, DesignConstraints(tasks=(PerceptionTask(kind=kind),)))
    assert all(stage.latency_ms > 0 for stage in assessment.stages)
    assert assessment.results["energy"].metric.measured > assessment.idle_w
    assert all(result.evidence for result in assessment.results.values())


def test_slam_alone_uses_every_camera_as_half_of_a_stereo_pair():
    slam, avoid = PerceptionTask(kind="slam"), PerceptionTask(kind="obstacle_avoidance")
    alone, beside = (plan_workload(DesignConstraints(tasks=t, cameras=4)) for t in ((slam,), (slam, avoid)))
    assert (alone.stages[0].streams, beside.stages[0].streams) == (2, 1)


def test_tasks_share_a_network_that_both_need():
    tasks = (AVOID, PerceptionTask(kind="tracking"))
    assert [stage.name for stage in assess(ORIN, DesignConstraints(tasks=tasks)).stages] == [
        "detect",
        "track",
    ]


def test_own_stages_add_up_along_a_chain_and_background_work_only_loads():
    own = (
        Stage(name="filter", cpu_ms=4),
        Stage(name="decide", cpu_ms=6, after="filter"),
        Stage(name="log", cpu_ms=100, rate_hz=1, background=True),
    )
    assessment = assess(PI, DesignConstraints(stages=own, min_fps=20))
    assert assessment.results["latency"].metric.measured == pytest.approx(10)
    assert assessment.loads["cpu"] == pytest.approx((10 * 20 + 100) / 1000 / 4, rel=0.05)


def test_a_stage_after_an_unknown_one_is_refused():
    with pytest.raises(InputError, match="not an earlier stage"):
        assess(PI, DesignConstraints(stages=(Stage(name="a", cpu_ms=1, after="b"),)))


def test_pixels_on_target_use_the_networks_input_width():
    assert figures(hfov_deg=90)["pixels_on_target"] == pytest.approx(0.3 * 640 / (2 * 5))


def test_swerving_speed_matches_the_published_examples():
    assert swerving_speed_mps(2, np.array(0.040), 10) == pytest.approx(3.40, abs=0.005)
    assert swerving_speed_mps(8, np.array(0.017), 10) == pytest.approx(14.17, abs=0.005)


def test_a_robot_at_its_safe_speed_stops_at_the_obstacle():
    found = figures(platform="amr", acceleration_mps2=1.5)
    speed = found["safe_speed"]
    assert speed * found["sense_to_act"] / 1000 + speed**2 / (2 * 1.5) == pytest.approx(5)
    assert found["sense_to_act"] == pytest.approx(found["latency"] + 2 * 1000 / 30)


def test_a_stated_speed_is_a_limit_and_an_implied_one_gives_a_note():
    implied = DesignConstraints(tasks=(AVOID,), platform="drone", speed_mps=30)
    assert assess(ORIN, implied.replace(speed_is_limit=True)).missed == ["safe_speed"]
    assert assess(ORIN, implied).verdict == "PASS"
    assert any("30 m/s" in note for note in assess(ORIN, implied).notes)


def test_a_drone_loses_minutes_to_both_watts_and_grams():
    found = figures(platform="drone", battery_wh=100, endurance_min=30, vehicle_mass_kg=2)
    watts = 200 * (1 + found["mass"] / 2000) ** 1.5 + found["energy"]
    assert found["endurance"] == pytest.approx(30 - 60 * 100 / watts)


def test_passive_cooling_weighs_more_and_fails_in_hot_air():
    assert figures(passive_cooling=True)["mass"] > figures()["mass"]
    hot = DesignConstraints(tasks=(AVOID,), passive_cooling=True, ambient_c=80)
    assert assess(ORIN, hot).results["cooling"].verdict == "FAIL"
    assert assess(ORIN, hot.replace(ambient_c=25)).results["cooling"].verdict == "PASS"


def test_a_target_that_no_figure_covers_is_listed_to_verify():
    odometry = PerceptionTask(kind="visual_odometry", range_m=12)
    assessment = assess(ORIN, DesignConstraints(tasks=(odometry,), min_pixels_on_target=20))
    assert "12 m" in assessment.summary
    assert "20 pixels" in assessment.summary


def test_whole_frames_and_classical_stages_are_within_a_quarter_on_left_out_devices():
    frames = stages.whole_frames()
    assert np.median(errors(stages.left_out_frames(frames)[0], frames.measured_ms)) <= 0.25
    assert np.nanmedian(np.abs(stages.left_out_ratios(stages.load_timings()) - 1)) <= 0.25
    assert not math.isnan(frames.network_ms.sum())
