import pytest

from embodied_ai_architect.analysis.batch import Case, estimate_rows
from embodied_ai_architect.analysis.board_evidence import power_evidence
from embodied_ai_architect.base.errors import InputError, StorageError
from embodied_ai_architect.calibration.reading_table import refine_from_file
from embodied_ai_architect.calibration.refinement import forget

MEASURED = ["resnet18", "mobilenet_v2", "yolov8n", "yolo11s", "squeezenet1_1"]


def estimate(model, hardware="rk3568"):
    return estimate_rows([Case(model, hardware)])[0]


@pytest.fixture
def refine(home, tmp_path):
    def from_text(text, hardware="rk3568"):
        (tmp_path / "own.csv").write_text(text)
        return refine_from_file(tmp_path / "own.csv", hardware)

    return from_text


def test_a_slower_board_is_learnt_for_other_networks_and_forgotten(refine):
    before, other = estimate("resnet34"), estimate("resnet34", "rk3566")
    (done,) = refine(
        "model,latency_ms\n" + "".join(f"{m},{2 * estimate(m).inference_ms}\n" for m in MEASURED)
    )
    assert done.latency_error_before == pytest.approx(0.5)
    assert done.latency_error_after < 0.1
    assert estimate("resnet34").inference_ms == pytest.approx(2 * before.inference_ms, rel=0.1)
    assert estimate("resnet34", "rk3566") == other
    assert forget("rk3568") and not forget("rk3568")
    assert estimate("resnet34") == before


def test_files_add_up_and_a_case_measured_again_is_replaced(refine):
    refine("model;Latency (ms)\nresnet18;40,5\nyolov8n;90\n")
    (done,) = refine("model,latency_ms\nyolov8n,70 ms\nresnet50,60\n")
    assert done.measurements == 3
    for model, measured_ms in (("resnet18", 40.5), ("yolov8n", 70)):
        found = estimate(model)
        assert (found.inference_ms, found.basis) == (pytest.approx(measured_ms, rel=0.05), "measured")
        assert found.inference_low_ms <= measured_ms <= found.inference_high_ms


def test_one_file_refines_several_devices_with_throughput_and_power(refine, home):
    fps, watts = estimate("resnet18").throughput_fps / 2, estimate("resnet18").power_w + 0.5
    done = refine(f"model,device,fps,power_w\nresnet18,rk3568,{fps},{watts}\nyolov8s,hailo-8l,80,\n", None)
    assert [each.hardware for each in done] == ["rk3568", "hailo-8l"]
    assert estimate("yolov8s", "hailo-8l").throughput_fps == pytest.approx(80, rel=0.05)
    assert estimate("resnet18").power_w == pytest.approx(watts, rel=0.01)
    assert "your own power" in power_evidence(Case("", "rk3568").target())
    (home / "fits" / "power" / "rk3568.json").write_text('{"format": 2}')
    with pytest.raises(StorageError, match="newer version"):
        estimate("resnet18")


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        ("model,latency_ms\nresnet18,30\nbanana,3\n", "line 3: Unknown model"),
        ("model,latency_ms\nresnet18,0.03\n", "beats the peak"),
        ("model,latency_ms\nresnet18,30000\n", "Check the time's unit"),
        ("model,latency_ms\nresnet18,-3\n", "above 0"),
        ("model,latency_ms\nresnet18,\n", "neither a latency_ms"),
        ("model,latency_ms,batch\nresnet18,30,8\n", "batch 1"),
        ("model,latency_ms,scope\nresnet18,30,end_to_end\n", "network alone"),
        ("model,hardware,latency_ms\nresnet18,rpi5,30\n", "--hardware says rk3568"),
        ("model,seconds\nresnet18,30\n", "needs a column latency_ms"),
        ("model,inference_ms,inference_low_ms\nresnet18,30,20\n", "columns of `branes estimate`"),
    ],
)
def test_a_bad_file_names_its_cause_and_saves_nothing(refine, home, text, cause):
    with pytest.raises(InputError, match=cause):
        refine(text)
    assert not (home / "fits").exists()
