import shutil
from pathlib import Path

FIXTURES = Path(__file__).parents[1] / "fixtures" / "onnx"
DYNAMIC = FIXTURES / "cnn_dynamic_hw.onnx"


def test_inspect_takes_a_shape_and_says_when_it_needs_one(branes):
    report = branes("model", "inspect", DYNAMIC, "--input-shape", "input=1x3x96x128", "--json").json
    assert (report["macs"], report["params"], report["unknown_ops"]) == (12_952_192, 16_394, [])
    refused = branes("model", "inspect", DYNAMIC)
    assert refused.status == 2
    assert "--input-shape input=" in refused.err


def test_inspect_names_an_unknown_operator(branes):
    done = branes("model", "inspect", FIXTURES / "custom_op.onnx")
    assert done.status == 0
    assert "5,160,960" in done.out
    assert "Unknown operator com.example.FancyAct" in done.out


def test_an_added_model_outlives_its_file_and_serves_other_commands(branes, home, tmp_path):
    file = Path(shutil.copy(FIXTURES / "cnn_legacy.onnx", tmp_path / "Weed Finder.onnx"))
    assert branes("model", "add", file, "--task", "classification", "--accuracy", "91.5").status == 0
    file.unlink()
    assert "format: 1" in (home / "models" / "weed_finder.yaml").read_text()
    check = branes(
        "check", "--model", "weed_finder", "--hardware", "rpi5", "--precision", "fp32", "--json"
    ).json
    assert check["results"]["accuracy"]["metric"]["measured"] == 91.5
    assert branes("model", "remove", "weed_finder").status == 0
    assert branes("model", "show", "weed_finder").status == 2


def test_list_filters_by_task(branes):
    models = branes("model", "list", "--task", "pose", "--json").json
    assert [model["id"] for model in models] == ["yolov8m-pose", "yolov8n-pose", "yolov8s-pose"]


def test_a_custom_soc_takes_a_dynamic_file_at_an_input_size(branes):
    design = ["--macs", 256, "--sram-kb", 128, "--clock-mhz", 500, "--dram-gbs", 2, "--node-nm", 16]
    result = branes("soc", "estimate", "--model", DYNAMIC, "--input-size", "96x128", *design, "--json").json
    assert sum(layer["macs"] for layer in result["layers"]) == 12_952_192
