import math
import shlex
from pathlib import Path

import pytest
from hypothesis import given
from hypothesis import strategies as st

from embodied_ai_architect import (
    InputError,
    analyze_accuracy,
    analyze_cost,
    analyze_energy,
    analyze_latency,
    analyze_memory,
    check_feasibility,
    rank_hardware,
)

ONNX = Path(__file__).parents[1] / "fixtures" / "onnx"
NANO = ("check", "--model", "yolov8s", "--hardware", "jetson-nano", "--use-case", "drone_obstacle_avoidance")


def test_yolov8s_is_too_slow_on_a_jetson_nano_and_each_suggestion_passes_when_followed(branes):
    done = branes(*NANO, "--json")
    assert (done.status, done.json["verdict"]) == (1, "FAIL")
    assert done.json["results"]["latency"]["verdict"] == "FAIL"
    assert done.json["assessment"]["stages"][0]["network_ms"] == pytest.approx(108, rel=0.1)  # as published
    assert len(done.json["suggestions"]) == 2
    for suggestion in done.json["suggestions"]:
        flags = shlex.split(suggestion["text"].removeprefix("With ").partition(": PASS")[0])
        base = NANO[:1] + NANO[3:] if "--model" in flags else NANO
        assert branes(*base, *flags).status == 0


def test_the_terminal_view_fits_80_columns_and_leads_with_the_verdict(branes):
    lines = branes(*NANO).out.splitlines()
    assert lines[0].startswith("FAIL on latency")
    assert max(map(len, lines)) <= 80


def test_a_question_in_words_gets_the_answer_that_its_flags_get():
    asked = check_feasibility("Can YOLOv8s run on Jetson Nano within 33 ms?")
    flagged = check_feasibility(model="yolov8s", hardware="jetson-nano", max_latency_ms=33)
    assert asked.verdict == "FAIL"
    assert asked.results == flagged.results


def test_an_ambiguous_name_gets_its_candidates_and_exit_3(branes):
    done = branes("check", "--model", "yolo11n", "--hardware", "jetson orin", "--json")
    assert (done.status, done.json["model"], done.json["hardware"]) == (3, "yolo11n", None)
    assert "jetson-orin-nx-8gb" in done.json["candidates"]["hardware"]


def test_sixteen_streams_fail_where_one_passes_because_the_gpu_is_full():
    query = {"model": "yolov8s", "hardware": "jetson-orin-nano-8gb", "fps": 30}
    one, sixteen = (check_feasibility(streams=streams, **query) for streams in (1, 16))
    assert (one.verdict, sixteen.verdict) == ("PASS", "FAIL")
    assert sixteen.assessment.missed == ["throughput"]
    assert sixteen.assessment.bottleneck == "gpu"
    assert sixteen.assessment.loads["gpu"] == pytest.approx(16 * one.assessment.loads["gpu"])
    assert sixteen.assessment.waiting_ms > 10 * one.assessment.stages[0].network_ms


def test_two_models_share_the_unit():
    def load(*models):
        return check_feasibility(model=models, hardware="rk3588", fps=10).assessment.loads["npu"]

    assert load("yolov8n", "resnet50") == pytest.approx(load("yolov8n") + load("resnet50"))


def test_an_onnx_file_is_checked_and_its_accuracy_is_unknown_unless_stated():
    query = {"model": ONNX / "cnn_legacy.onnx", "hardware": "rpi5", "fps": 10, "min_accuracy": 50}
    unstated = check_feasibility(**query)
    assert unstated.results["throughput"].verdict == "PASS"
    assert (unstated.results["accuracy"].verdict, unstated.verdict) == ("UNKNOWN", "PARTIAL")
    assert check_feasibility(**query, model_accuracy=80).verdict == "PASS"


def test_an_unknown_operator_is_named_and_lowers_confidence():
    result = check_feasibility(model=ONNX / "custom_op.onnx", hardware="rk3588", max_latency_ms=100)
    assert result.results["latency"].confidence == "low"
    assert any("FancyAct" in note for note in result.notes)


def test_hardware_that_cannot_hold_the_network_fails_and_the_other_dimensions_stand():
    result = check_feasibility(model="yolov8x", hardware="sony-imx500", fps=1, max_cost_usd=1000)
    assert result.verdict == "FAIL"
    assert "MB" in result.results["support"].summary
    assert (result.results["throughput"].verdict, result.results["cost"].verdict) == ("UNKNOWN", "PASS")


def test_a_precision_that_the_gpu_lacks_is_reported():
    result = check_feasibility(model="yolov8n", hardware="jetson-nano", precision="int8")
    assert result.assessment.design.unit == "cpu"
    assert any("no int8" in note for note in result.notes)


def test_without_a_limit_the_verdict_is_unknown_and_the_figures_are_shown(branes):
    done = branes("check", "--model", "resnet18", "--hardware", "rpi5", "--json")
    assert (done.status, done.json["verdict"]) == (4, "UNKNOWN")
    assert done.json["results"]["latency"]["metric"]["measured"] > 0


@pytest.mark.parametrize("analyze", [analyze_latency, analyze_energy, analyze_memory, analyze_cost])
def test_verdicts_follow_the_range(analyze):
    metric = analyze("yolov8n", "hailo-8l").metric
    limits = (metric.high * 1.01, metric.measured, metric.low * 0.99)
    results = [analyze("yolov8n", "hailo-8l", limit) for limit in limits]
    assert [result.verdict for result in results] == ["PASS", "PARTIAL", "FAIL"]
    assert results[0].metric.margin == pytest.approx(100 * (1 - metric.measured / limits[0]), abs=0.1)
    assert results[0].suggestion is None
    assert results[2].suggestion


def test_accuracy_is_the_published_figure_and_only_on_its_own_dataset():
    published = analyze_accuracy("yolov8s", "COCO", 40)
    assert (published.verdict, published.metric.measured) == ("PASS", pytest.approx(44.9))
    assert analyze_accuracy("yolov8s", "COCO", 0.5).verdict == "FAIL"
    assert analyze_accuracy("yolov8s", "VisDrone", 40).verdict == "UNKNOWN"
    assert analyze_accuracy("yolov8s", precision="int8", input_size=320).metric.measured < 42


def test_power_is_idle_plus_duty_cycle():
    watts = [analyze_energy("yolov8s", "jetson-orin-nx-16gb", fps=fps).metric.measured for fps in (5, 10, 15)]
    assert watts[2] - watts[1] == pytest.approx(watts[1] - watts[0])
    assert watts[2] > watts[0]


@pytest.mark.parametrize(
    ("query", "cause"),
    [
        ({"fps": -1}, "fps"),
        ({"max_power_w": math.nan}, "max_power_w"),
        ({"input_size": "wide"}, "HEIGHTxWIDTH"),
        ({"mode": "turbo"}, "power mode"),
        ({"target": 3}, "Unknown argument"),
    ],
)
def test_bad_arguments_are_named(query, cause):
    with pytest.raises(InputError, match=cause):
        check_feasibility(model="yolov8n", hardware="jetson-nano", **query)


@given(
    st.sampled_from(["yolo11n", "resnet50", "segformer_b0"]),
    st.sampled_from(["hailo-8", "rk3588", "jetson-xavier-nx", "raspberry-pi-4"]),
    st.integers(1, 12),
)
def test_another_stream_never_helps_and_every_value_is_in_its_range(model, hardware, streams):
    fewer, more = (
        check_feasibility(model=model, hardware=hardware, streams=count).results
        for count in (streams, streams + 1)
    )
    metrics = [result.metric for result in more.values() if result.metric.measured is not None]
    assert all(metric.low <= metric.measured <= metric.high for metric in metrics)
    if "support" not in more:
        assert more["latency"].metric.measured >= fewer["latency"].metric.measured
        assert more["throughput"].metric.measured < fewer["throughput"].metric.measured


def test_rank_lists_every_device_passing_first_and_cheapest_first(branes):
    ranked = branes("rank", "--model", "yolov8s", "--fps", 30, "--max-power-w", 15, "--json").json
    passing = [entry for entry in ranked if entry["verdict"] == "PASS"]
    assert len({entry["hardware"] for entry in ranked}) == len(ranked) > 40
    assert ranked[: len(passing)] == sorted(passing, key=lambda entry: entry["price_usd"])
    assert all(entry["limiting"] and entry["headroom"] > 0 for entry in passing)
    assert {entry["hardware"]: entry["limiting"] for entry in ranked}["raspberry-pi-4"] == "throughput"


def test_rank_agrees_with_check_on_each_set_up():
    query = {"model": "yolo11s", "max_latency_ms": 30, "max_power_w": 8, "fps": 20}
    for entry in rank_hardware(**query)[::7]:
        set_up = entry.design.model_dump(include={"hardware", "mode", "unit", "runtime", "precision"})
        checked = check_feasibility(**set_up, **query)
        assert checked.verdict == entry.verdict
        assert checked.results["energy"].metric.measured == pytest.approx(entry.metrics["energy"].measured)
