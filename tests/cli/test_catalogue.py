import pytest


@pytest.mark.parametrize(
    ("command", "shown"),
    [
        ("hardware list", "jetson-orin-nano-super-8gb"),
        ("hardware show hailo8", "Sources"),
        ("hardware sensors", "livox-mid-360"),
        ("usecase list", "warehouse_amr_navigation"),
        ("usecase search robot dog on stairs", "platform: quadruped"),
        ("usecase show people_counting", "one frame period"),
    ],
)
def test_text_fits_the_terminal(branes, command, shown):
    done = branes(*command.split())
    assert done.status == 0
    assert shown in done.out
    assert all(len(line) <= 80 or " " not in line.strip() for line in done.out.splitlines())


def test_filters_and_json(branes):
    devices = branes("hardware", "list", "--vendor", "hailo", "--unit", "NPU", "--json").json
    assert {device["vendor"] for device in devices} == {"Hailo"}
    use_cases = branes("usecase", "list", "--platform", "marine", "--task", "tracking", "--json").json
    assert [use_case["id"] for use_case in use_cases] == ["fish_farm_monitoring"]
    (fact,) = branes("hardware", "show", "jetson nano", "--spec", "memory_gb", "--json").json["facts"]
    assert fact["value"] == 4


def test_a_vague_name_exits_3_with_candidates(branes):
    done = branes("usecase", "show", "obstacle avoidance", "--json")
    assert done.status == 3
    assert "drone_obstacle_avoidance" in done.json["candidates"]
