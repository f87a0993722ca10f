from typing import get_args

import pytest
from pydantic import ValidationError

from embodied_ai_architect.analysis.rank import rank_hardware
from embodied_ai_architect.knowledge.sensor import Sensor
from embodied_ai_architect.knowledge.store import catalogue
from embodied_ai_architect.knowledge.usecase import UseCase
from embodied_ai_architect.knowledge.usecase_mentions import find_use_cases
from embodied_ai_architect.specs.kinds import PlatformType, TaskKind


def use_case(**fields):
    task = {"kind": "obstacle_avoidance", "range_m": 10, "min_object_size_m": 0.5}
    return UseCase(id="u", platform="drone", tasks=[task], **fields)


@pytest.mark.parametrize(
    ("fields", "fps"),
    [
        ({"motion": "brake", "speed_mps": 5, "acceleration_mps2": 2.5}, 5),  # 5 frames in 2 s - 1 s
        ({"motion": "swerve", "speed_mps": 8, "acceleration_mps2": 3}, 20),  # 5 frames in 1.25 s - 1 s
        ({"motion": "pass", "speed_mps": 4, "view_m": 2}, 6),  # 3 frames in 0.5 s
        ({"motion": "follow", "speed_mps": 4}, 16),  # a frame each 0.25 m
    ],
)
def test_the_rate_follows_from_the_motion(fields, fps):
    constraints = use_case(**fields).constraints
    assert constraints.min_fps == fps
    assert constraints.max_latency_ms == pytest.approx(1000 / fps, abs=0.05)


@pytest.mark.parametrize(
    ("fields", "cause"),
    [
        ({"speed_mps": 20, "acceleration_mps2": 2}, "no room to brake"),
        ({"speed_mps": 2}, "needs acceleration"),
    ],
)
def test_an_impossible_use_case_is_refused(fields, cause):
    with pytest.raises(ValidationError, match=cause):
        use_case(motion="brake", **fields)


def test_the_shipped_use_cases_cover_every_platform_and_task():
    shipped = catalogue().all(UseCase)
    assert len(shipped) >= 40
    assert {each.platform for each in shipped} == set(get_args(PlatformType))
    assert {task.kind for each in shipped for task in each.tasks} == set(get_args(TaskKind))
    assert {sensor for each in shipped for sensor in each.sensors} <= set(catalogue().ids(Sensor))
    assert all(each.constraints.max_latency_ms and each.max_power_watts for each in shipped)


def test_each_is_found_by_its_name_and_some_device_can_do_it():
    for each in catalogue().all(UseCase):
        assert find_use_cases(f"is it enough for {each.name}?") == [each.id]
        assert rank_hardware(use_case=each.id)[0].verdict in ("PASS", "PARTIAL"), each.id
