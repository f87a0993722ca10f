from pathlib import Path

import pytest
from hypothesis import given
from hypothesis import strategies as st

from embodied_ai_architect.analysis.batch import Case, estimate_rows

GRAPHS = Path(__file__).parents[1] / "fixtures" / "onnx"
CASES = st.builds(
    Case,
    st.sampled_from(["yolov8n", "resnet18", "banana"]),
    st.sampled_from(["rpi5", "hailo-8", "orin nano", "stm32n6", "abacus"]),
    precision=st.sampled_from(["", "int8", "fp32"]),
    height=st.none() | st.integers(32, 2000),
    width=st.none() | st.integers(32, 2000),
)


def one(*names, **fields):
    return estimate_rows([Case(*names, **fields)])[0]


@given(st.lists(CASES, max_size=5))
def test_a_row_does_not_depend_on_the_others(cases):
    for case, found in zip(cases, estimate_rows(cases), strict=True):
        assert found == pytest.approx(one(*case))
        assert found.error or found.inference_low_ms <= found.inference_ms <= found.inference_high_ms


def test_empty_fields_mean_the_usual_choice_and_the_own_size():
    spelt_out = one(
        "yolov8n", "jetson-orin-nano-8gb", "gpu", "15W", "tensorrt", "fp16", height=640, width=640
    )
    assert one("YOLOv8n", "orin nano") == spelt_out
    assert one("yolov8n", "orin nano", mode="7W").inference_ms > spelt_out.inference_ms


def test_further_npu_cores_add_throughput():
    found = one("resnet50", "rk3588")
    assert found.throughput_fps > 2 * 1000 / found.inference_ms


def test_a_dynamic_file_takes_the_size_of_its_row():
    small, large = estimate_rows(
        [Case(str(GRAPHS / "cnn_dynamic_hw.onnx"), "rpi5", height=side, width=side) for side in (64, 512)]
    )
    assert small.inference_ms < large.inference_ms


def test_an_unsupported_precision_says_what_the_cpu_would_take():
    error = one("resnet50", "hailo-8", precision="fp32").error
    assert "it supports int8" in error
    assert f"{one('resnet50', 'rpi5', precision='fp32').inference_ms:,.1f} ms" in error


@pytest.mark.parametrize(
    ("case", "cause"),
    [
        (Case("", "rpi5"), "No model"),
        (Case("yolov8n", ""), "No hardware"),
        (Case("yolov8n", "orin nx"), "jetson-orin-nx-16gb, jetson-orin-nx-8gb"),
        (Case("yolov8n", "orin nano", mode="99W"), "no power mode"),
        (Case("yolov8n", "rpi5", height=0), "1 to 16384"),
        (Case("vgg16", "stm32n6"), "needs at least"),
        (Case("absent.onnx", "rpi5"), "Cannot read"),
        (Case(str(GRAPHS / "cnn_dynamic_hw.onnx"), "rpi5"), "dynamic size"),
        (Case(str(GRAPHS / "lstm.onnx"), "rpi5", height=64, width=64), "takes no image"),
    ],
)
def test_a_bad_case_has_its_cause_and_no_figure(case, cause):
    found = one(*case)
    assert cause in found.error
    assert found[:-1] == (None,) * 6 + ("",)
