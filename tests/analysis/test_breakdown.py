import pytest

from embodied_ai_architect import (
    Design,
    DesignConstraints,
    SocDesign,
    Stage,
    assess,
    check_feasibility,
    load_network,
)
from embodied_ai_architect.analysis.breakdown import break_down


def checked(**query):
    check = check_feasibility(**query)
    return check.assessment, break_down(check.assessment.design, check.constraints)


def test_a_board_s_parts_are_the_assessment_s_own_figures():
    assessment, parts = checked(model="yolov8n", hardware="hailo-8", fps=20, streams=3)
    (stage,) = assessment.stages
    assert parts.latency_ms == pytest.approx(
        {
            f"{stage.name}: network": stage.network_ms,
            f"{stage.name}: pre- and post-processing": stage.latency_ms - stage.network_ms,
            "waiting": assessment.waiting_ms,
        }
    )
    working_w = sum(watts for job, watts in parts.power_w.items() if job.startswith(stage.name))
    assert (parts.power_w["idle"], working_w) == pytest.approx(
        (assessment.idle_w, stage.energy_mj * 60 / 1000)
    )
    assert {"hailo-8", assessment.design.host} <= parts.cost_usd.keys()
    assert sum(parts.cost_usd.values()) == pytest.approx(assessment.results["cost"].metric.measured)


def test_a_board_that_cannot_keep_up_draws_only_for_the_frames_that_it_does():
    assessment, parts = checked(model="yolov8s", hardware="rk3588", fps=1000)
    (stage,), fps = assessment.stages, assessment.results["throughput"].metric.measured
    working_w = sum(watts for job, watts in parts.power_w.items() if job.startswith(stage.name))
    assert working_w == pytest.approx(stage.energy_mj * fps / 1000)


def test_a_chip_s_parts_sum_to_its_figures_and_its_layers_to_its_network():
    soc = SocDesign(macs=1024, sram_kb=1024, clock_mhz=500, dram_gbs=6.4, node_nm=16)
    constraints = DesignConstraints(stages=[Stage(name="detect", model="yolov8n")], min_fps=10)
    assessment = assess(Design.custom(soc), constraints)
    parts = break_down(assessment.design, constraints)
    for dimension, split in (
        ("energy", parts.chip_power_w),
        ("area", parts.area_mm2),
        ("cost", parts.cost_usd),
    ):
        assert sum(split.values()) == pytest.approx(assessment.results[dimension].metric.measured)
    (roofline,) = parts.rooflines
    assert (roofline.peak_gops, roofline.bandwidth_gbs) == (2 * 1024 * 0.5, 6.4)
    assert sum(layer.macs for layer in roofline.layers) == pytest.approx(load_network("yolov8n").macs())
    assert sum(layer.time_ms for layer in roofline.layers) == pytest.approx(assessment.stages[0].network_ms)


def test_a_network_that_cannot_run_has_no_time_watts_or_roofline():
    _, parts = checked(model="rtdetr-l", hardware="kria-k26", fps=10)
    assert (parts.latency_ms, parts.power_w, parts.rooflines) == ({}, {}, ())
