import pytest

from embodied_ai_architect.base.errors import AmbiguousName, InputError
from embodied_ai_architect.knowledge.lookup import get_hardware_spec, get_usecase_requirements
from embodied_ai_architect.knowledge.relations import Relation, devices_with, related


def test_a_spec_is_exact_and_has_its_source():
    (memory,) = get_hardware_spec("Orin Nano", "memory_gb").facts
    assert (memory.value, memory.assumed) == (8, False)
    assert "github.com" in memory.source
    (price,) = get_hardware_spec("hailo-8", "price_usd").facts
    assert price.assumed


def test_a_vague_device_or_unknown_spec_is_an_error():
    with pytest.raises(AmbiguousName):
        get_hardware_spec("jetson orin")
    with pytest.raises(InputError, match=r"no spec 'memory'.*memory_gb"):
        get_hardware_spec("rk3588", "memory")


def test_requirements_show_their_formula_and_sources():
    found = get_usecase_requirements("drone obstacle avoidance")
    facts = {fact.name: fact for fact in found.requirements}
    # 5 frames in 8 m / 10 m/s - 2 sqrt(0.75 m / 10 m/s2) = 0.252 s
    assert facts["min_fps"].value == found.constraints.min_fps == 20
    assert "range / speed" in facts["min_fps"].source
    assert facts["min_fps"].assumed
    assert not facts["battery_wh"].assumed


def test_relations_run_both_ways():
    assert Relation("device", "hailo-8", "hosted by", "device", "rk3588") in related("device", "rk3588")
    on_task = {
        (relation.subject_kind, relation.subject) for relation in related("task", "obstacle_avoidance")
    }
    assert {("model", "yolov8n"), ("use case", "drone_obstacle_avoidance")} <= on_task
    assert ("model", "resnet50") not in on_task


def test_one_unit_must_have_all_that_is_asked():
    assert "rk3588" in set(devices_with(unit="npu")) & set(devices_with(precision="fp32"))
    assert "rk3588" not in devices_with(unit="npu", precision="fp32")
    assert "rk3588" in devices_with("npu", "RKNN", "fp16")
