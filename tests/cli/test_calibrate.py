from pathlib import Path

import pytest

GRAPHS = Path(__file__).parents[1] / "fixtures" / "onnx"
QUICK = ("--threads", 1, "--seconds", 0, "--json")


def test_calibrating_saves_a_device_that_a_file_then_refines(branes, home):
    done = branes("calibrate", "--id", "mine", "--threads", 1, "--seconds", 1, "--json")
    assert "100%" in done.err
    assert Path(done.json["path"]) == home / "devices" / "mine.yaml"
    found = branes("benchmark", "squeezenet1_1", "--hardware", "mine", *QUICK).json
    assert (found["random_weights"], found["estimate"]["basis"]) == (True, "calibrated")
    assert "--force" in branes("calibrate", "--id", "mine").err

    own = f"model,latency_ms\nsqueezenet1_1,{found['estimate']['high']}\n"
    refined = branes("calibrate", "-", "--hardware", "mine", "--json", stdin=own).json
    assert refined["devices"][0]["measurements"] == done.json["measurements"] + 1


def test_flags_of_different_tasks_are_refused(branes):
    assert branes("calibrate", "--hardware", "rpi5").status == 2


def test_a_dynamic_file_is_timed_at_the_shape_given(branes):
    found = branes("benchmark", GRAPHS / "cnn_dynamic_hw.onnx", "--input-shape", "1x3x96x128", *QUICK).json
    assert list(found["inputs"].values()) == [[1, 3, 96, 128]]
    assert 0 < found["fastest_ms"] <= found["latency_ms"] <= found["p90_ms"]


@pytest.mark.parametrize(
    ("arguments", "cause"),
    [
        ((GRAPHS / "custom_op.onnx",), "cannot run custom_op"),
        (("resnet18", "--provider", "abacus"), "no provider"),
    ],
)
def test_what_cannot_run_is_bad_input(branes, arguments, cause):
    done = branes("benchmark", *arguments, *QUICK)
    assert (done.status, cause in done.json["error"]) == (2, True)
