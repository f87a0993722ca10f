import json
from pathlib import Path

import pytest
from hypothesis import given
from hypothesis import strategies as st

from embodied_ai_architect.analysis.question import MAX_CHARACTERS, read_question
from embodied_ai_architect.base.errors import InputError
from embodied_ai_architect.knowledge.device import Device
from embodied_ai_architect.knowledge.model import Model
from embodied_ai_architect.knowledge.store import catalogue

# Model-written and model-labelled. An id is null where a careful engineer would have to ask.
CASES = [
    json.loads(line) for line in (Path(__file__).parent / "data/questions.jsonl").read_text().splitlines()
]


def stated(text):
    return read_question(text).constraints.model_dump(exclude_unset=True)


def test_labelled_questions_resolve_and_none_wrongly():
    missed = []
    for case in CASES:
        question = read_question(case["question"])
        assert question.model in (None, case["model"]), case
        assert question.hardware in (None, case["hardware"]), case
        if (question.model, question.hardware) != (case["model"], case["hardware"]):
            missed.append(case["question"])
    assert len(missed) <= 0.01 * len(CASES), missed


@pytest.mark.parametrize(("kind", "field"), [(Model, "model"), (Device, "hardware")])
def test_every_name_in_the_catalogue_is_read_as_its_entry(kind, field):
    for entry_id, names in catalogue().names(kind).items():
        for name in names:
            assert getattr(read_question(f"is {name} any good?"), field) == entry_id, name


@pytest.mark.parametrize(
    ("text", "fields"),
    [
        ("under 25ms and <= 7,5 W", {"max_latency_ms": 25, "max_power_watts": 7.5}),
        ("0.1 s, 900 mW, $150", {"max_latency_ms": 100, "max_power_watts": 0.9, "max_cost_usd": 150}),
        ("20 ms, actually 35 ms", {"max_latency_ms": 35}),
        ("under 20 ms, and under 35 ms", {"max_latency_ms": 20}),
        ("I only get 12 fps, can I get 30 fps?", {"min_fps": 30}),
        ("16 streams, 160 fps total", {"cameras": 16, "min_fps": 10}),
        ("a 60 fps camera, need 10 fps", {"camera_fps": 60, "min_fps": 10}),
        (
            "dual cameras, 720p@30",
            {"cameras": 2, "camera_resolution": (720, 1280), "camera_fps": 30, "min_fps": 30},
        ),
        ("four 4K RTSP streams", {"cameras": 4, "camera_resolution": (2160, 3840)}),
        ("fanless at 45 °C, under 100 g", {"passive_cooling": True, "ambient_c": 45, "max_mass_g": 100}),
        ("mAP at least 0.35, fit in 2 GB", {"min_accuracy": 35, "max_memory_mb": 2048}),
        ("on a 2 kg drone at 36 km/h", {"vehicle_mass_kg": 2, "speed_mps": 10, "speed_is_limit": True}),
        ("int8 with TensorRT, faster than fp16?", {"precision": "int8", "runtime": "tensorrt"}),
        ("3x 4K", {"cameras": 3, "camera_resolution": (2160, 3840)}),
        ("I've got 10 W to spare", {"max_power_watts": 10}),
        ("cpu only", {"unit": "cpu"}),
        ("without the GPU", {"unit": "cpu"}),
        ("in 7W mode", {"mode": "7W"}),
        ("at 7 W", {"mode": "7W", "max_power_watts": 7}),
        ("under 7 W", {"max_power_watts": 7}),
        ("in real time", {"min_fps": 30}),
        ("under 150 euros", {"to_verify": ("under 150 euros",)}),
        ("25 minutes of flight", {"to_verify": ("25 minutes of flight",)}),
        ("a 500 Hz control loop", {"to_verify": ("a 500 Hz control loop",)}),
        ("it must see 20 m ahead", {"to_verify": ("it must see 20 m ahead",)}),
        ("with ByteTrack and ORB-SLAM3", {"tasks": ({"kind": "tracking"}, {"kind": "slam"})}),
        (
            "see a 30 cm object at 20 m",
            {"tasks": ({"kind": "object_detection", "min_object_size_m": 0.3, "range_m": 20},)},
        ),
    ],
)
def test_limits_and_pins(text, fields):
    assert stated(f"yolov8n on orin nano, {text}") == fields


@pytest.mark.parametrize(
    ("text", "size"),
    [
        ("at 320", (320, 320)),
        ("224 px", (224, 224)),
        ("640x384", (384, 640)),
        ("4K input scaled to 512", (512, 512)),
    ],
)
def test_input_size(text, size):
    assert read_question(f"yolov8n {text} on rk3588").input_size == size


@pytest.mark.parametrize(
    ("text", "hardware", "host"),
    [
        ("coral usb on a pi 4", "coral-edge-tpu", "raspberry-pi-4"),
        ("pi 5 with the hailo hat, the 13 TOPS one", "hailo-8l", "raspberry-pi-5"),
        ("pi 5 without the hailo-8", "raspberry-pi-5", None),
        ("NanoPi R6S (RK3588S)", "rk3588", None),
        ("trained on an RTX 3090, deploying to the 8GB Orin NX", "jetson-orin-nx-8gb", None),
        ("my jetson nano is too slow, would a pi 5 do?", "raspberry-pi-5", None),
        ("orin nano, sorry I meant orin nano super", "jetson-orin-nano-super-8gb", None),
        ("orin nano vs pi 5 + hailo-8", None, None),
        ("my laptop or pi 5, outdoors or in a lab", "raspberry-pi-5", None),
        ("pi 4 or 5", None, None),
        ("orin nano 4gb or 8gb", None, None),
        ("raspberry pi + coral", "coral-edge-tpu", "raspberry-pi-5"),
        ("pi 4, 5 W", "raspberry-pi-4", None),
        ("pi 5 + hailo", None, None),
        ("orin nano 16gb", None, None),
        ("raspberry pi 6", None, None),
    ],
)
def test_device_asked_about(text, hardware, host):
    question = read_question(text)
    assert (question.hardware, question.constraints.host) == (hardware, host)
    assert ("hardware" in question.doubts) == (hardware is None)


@pytest.mark.parametrize(
    "name",
    [
        "yolov5s",
        "yolov12n",
        "yolo11n-seg",
        "efficientnet-b3",
        "efficientdet-lite0",
        "resnest50",
        "ViT-B/32",
        "depth anything v2 large",
        "yolov8n/s",
        "segformer",
    ],
)
def test_a_neighbour_is_never_taken(name):
    question = read_question(f"{name} on rk3588 for people counting")
    assert question.model is None
    assert name in question.doubts["model"]


def test_models_side_by_side_and_as_alternatives():
    assert read_question("yolov8n and resnet18 on a pi 5").model == ("yolov8n", "resnet18")
    assert read_question("yolov8n or resnet18 on a pi 5").candidates == {"model": ("yolov8n", "resnet18")}


def test_the_x_of_a_name_is_no_count():
    assert read_question("yolov8x 1080p").model == "yolov8x"


def test_an_onnx_file_is_a_model():
    assert read_question("can 'my nets/Best.onnx' run on a pi 5?").model == "my nets/Best.onnx"


def test_use_case_in_other_words_and_ambiguous():
    assert read_question("my quadcopter has to avoid obstacles").use_case == "drone_obstacle_avoidance"
    vague = read_question("yolov8n for obstacle avoidance")
    assert vague.use_case is None
    assert "drone_obstacle_avoidance" in vague.notes[0]


def test_a_choice_that_the_device_lacks_is_noted():
    question = read_question("yolov8n fp16 on hailo-8")
    assert question.constraints.precision is None
    assert "no fp16 precision" in question.notes[0]


def test_a_figure_of_another_device_is_no_limit():
    question = read_question("An RTX 4090 does yolov8x in 4 ms. What would a T4 do?")
    assert question.constraints.max_latency_ms is None
    assert "Not taken as a limit: 4 ms." in question.notes


@pytest.mark.parametrize(
    ("text", "cause"), [("at 0 fps", "min_fps"), ("x" * (MAX_CHARACTERS + 1), "characters")]
)
def test_bad_questions_are_refused(text, cause):
    with pytest.raises(InputError, match=cause):
        read_question(text)


PIECES = (
    "yolo yolov8n v pi 5 hailo coral orin nano not or , ? . + 0 -3 640 x 4k W ms fps m gb mode İ ² # cameras"
)


@given(
    st.lists(st.sampled_from(PIECES.split()) | st.text(max_size=3), max_size=14), st.sampled_from(["", " "])
)
def test_any_text_is_read_or_refused(pieces, gap):
    try:
        question = read_question(gap.join(pieces))
    except InputError:
        return
    assert question.candidates.keys() == question.doubts.keys()
    assert not (question.hardware and "hardware" in question.doubts)
