import json
from pathlib import Path

import pytest
from hypothesis import given
from hypothesis import strategies as st

from embodied_ai_architect import GoalQualifier

assess = GoalQualifier().assess
# Model-written and model-labelled.
CASES = [
    json.loads(line) for line in (Path(__file__).parent / "data" / "goals.jsonl").read_bytes().splitlines()
]
NUMBERS = {
    "compute_power_watts": "power.compute_power_watts",
    "max_latency_ms": "perception.max_latency_ms",
    "control_rate_hz": "actuators.control_rate_hz",
}


def stated(result, path):
    return result.spec.values().get(path) if result.provenance.get(path) == "stated" else None


def is_right(case, result):
    kinds = {task.kind for task in result.spec.perception.tasks}
    return (
        (result.qualified, result.spec.platform_type) == (case["tangible"], case["platform"])
        and kinds >= set(case["tasks"])
        and not kinds & set(case["not_tasks"])
        and all(stated(result, path) == pytest.approx(case[label]) for label, path in NUMBERS.items())
        and all(result.dimensions[name].status != "specified" for name in case["missing"])
    )


def test_labelled_goals_are_read_rightly_and_never_dangerously():
    results = [(case, assess(case["goal"])) for case in CASES]
    assert [case["goal"] for case, result in results if result.qualified and not case["tangible"]] == []
    assert [
        case["goal"]
        for case, result in results
        for label, path in NUMBERS.items()
        if stated(result, path) not in (None, pytest.approx(case[label]))
    ] == []
    wrong = [case["goal"] for case, result in results if not is_right(case, result)]
    assert len(wrong) <= 0.05 * len(CASES), wrong


@pytest.mark.parametrize(
    ("words", "path", "value"),
    [
        ("compute under 500 mW", "power.compute_power_watts", 0.5),
        ("compute under 4,5 W", "power.compute_power_watts", 4.5),
        ("1/2 W for compute", "power.compute_power_watts", 0.5),
        ("motors draw 800 W, compute 12 W", "power.compute_power_watts", 12),
        ("10 W for compute, no, make that 8", "power.compute_power_watts", 8),
        ("latency under 0.02 s", "perception.max_latency_ms", 20),
        ("flies at 54 km/h", "actuators.max_speed_mps", 54 / 3.6),
        ("2 lb payload", "actuators.payload_kg", 2 * 0.45359237),
        ("100Wh battery", "power.battery_wh", 100),
        ("board under $30", "compute.max_cost_usd", 30),
    ],
)
def test_quantities_get_their_unit_and_role(words, path, value):
    assert stated(assess(f"delivery drone, {words}"), path) == pytest.approx(value)


def test_a_number_that_is_not_used_is_shown():
    result = assess("delivery drone with a 60 W lamp")
    assert result.unused_numbers == ("60 W",)
    assert stated(result, "power.compute_power_watts") is None


WORDS = " ".join(case["goal"] for case in CASES[:40]).split()


@given(st.text(max_size=200) | st.lists(st.sampled_from(WORDS), max_size=30).map(" ".join))
def test_any_text_is_either_tangible_or_gets_a_question(goal):
    result = assess(goal)
    assert result.qualified or (result.next_questions and result.pushback)
    assert result == assess(goal)
