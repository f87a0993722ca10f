import json
import os
from pathlib import Path

import pytest

from embodied_ai_architect.base.errors import BranesError, InputError
from embodied_ai_architect.knowledge.device import Device
from embodied_ai_architect.knowledge.embeddings import model_folder
from embodied_ai_architect.knowledge.model import Model
from embodied_ai_architect.knowledge.search import find_similar_usecases, search
from embodied_ai_architect.knowledge.store import catalogue

# Model-written and model-labelled, to share few words with the use cases.
PARAPHRASES = [
    json.loads(line) for line in (Path(__file__).parent / "data/paraphrases.jsonl").read_text().splitlines()
]


@pytest.mark.parametrize(
    ("description", "best"),
    [
        ("UAV inspecting power lines", "drone_powerline_inspection"),
        ("robot dog on stairs", "quadruped_terrain_locomotion"),
        ("reading license plates", "licence_plate_recognition"),
    ],
)
def test_keywords_work_offline(home, description, best):
    assert find_similar_usecases(description)[0].id == best
    assert not model_folder().exists()


def test_relations_count_and_are_given_as_reasons():
    (found,) = find_similar_usecases("himax hm01b0", semantic=False)
    assert (found.id, found.reasons) == ("nano_drone_navigation", ("sensor: himax-hm01b0",))


def test_a_users_use_case_is_found(home):
    (home / "usecases").mkdir(parents=True)
    (home / "usecases/hive.yaml").write_text(
        "description: Counts bees.\nplatform: other\ntasks: [{kind: tracking}]"
    )
    catalogue().refresh()
    assert find_similar_usecases("a bee")[0].id == "hive"


@pytest.mark.parametrize("text", ["banana", '" OR * (xq:', "the of", "\u65e5\u672c\u8a9e"])
def test_text_that_matches_nothing(text):
    assert [found.id for found in find_similar_usecases(text, semantic=False)] == []


@pytest.mark.parametrize("text", [" ", "drone " * 1000])
def test_empty_or_huge_text_is_refused(text):
    with pytest.raises(InputError, match="at most"):
        find_similar_usecases(text)


def test_devices_and_models_by_name_relation_and_spelling():
    assert search(Device, "orange pi 5")[0].id == "rk3588"
    assert "hailo-8" in [device.id for device in search(Device, "hailort")]
    assert search(Device, "hialo-8")[0].id == "hailo-8"
    assert {model.task for model in search(Model, "pose")} == {"pose"}


def test_a_damaged_embedding_model_is_named(home):
    for name in ("tokenizer.json", "onnx/model.onnx"):
        (model_folder() / name).parent.mkdir(parents=True, exist_ok=True)
        (model_folder() / name).write_text("cut off")
    with pytest.raises(BranesError, match="damaged"):
        find_similar_usecases("drone")


@pytest.mark.skipif(
    not os.environ.get("BRANES_TEST_DOWNLOADS"), reason="set BRANES_TEST_DOWNLOADS=1 to fetch 90 MB"
)
def test_paraphrases_are_found_by_meaning(home):
    hits = [
        case["use_case"]
        in [found.id for found in find_similar_usecases(case["description"], 3, semantic=True)]
        for case in PARAPHRASES
    ]
    assert sum(hits) >= 0.9 * len(PARAPHRASES)
