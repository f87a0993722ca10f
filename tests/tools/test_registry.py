import json
from typing import Annotated

import pytest
from pydantic import Field

import embodied_ai_architect as api
from embodied_ai_architect.base.records import Record
from embodied_ai_architect.knowledge.store import PACKAGE_DATA
from embodied_ai_architect.tools.definition import Tool
from embodied_ai_architect.tools.registry import Registry, default_registry
from embodied_ai_architect.tools.session import Session

REGISTRY = default_registry()
CASE = {"model": "yolov8s", "hardware": "jetson-nano"}
QUESTION = "Can YOLOv8s run on Jetson Nano for drone obstacle avoidance?"


def call(tool, **arguments):
    return REGISTRY[tool].call(Session(), arguments)


class Sum(Record):
    total: int


def add(
    first: Annotated[int, Field(description="One.")], second: Annotated[int, Field(description="Two.")] = 1
) -> Sum:
    """Add `first` and `second`."""
    return Sum(total=first + second)


def test_one_function_is_schema_executor_and_documentation():
    tool = Registry([Tool(add)])["add"]
    assert tool.description == "Add `first` and `second`."
    assert tool.input_schema["required"] == ["first"]
    assert tool.input_schema["additionalProperties"] is False
    assert list(tool.output_schema["properties"]) == ["total"]
    assert tool.call(Session(), {"first": "2"}).total == 3


def test_a_faulty_registry_fails_when_it_is_made():
    def bare(first: int) -> Sum:
        """Its argument has no description."""

    with pytest.raises(api.InputError, match="`subtract`"):
        Registry([Tool(add)], ["Call `add`, then `subtract`."])
    with pytest.raises(api.InputError, match="Two tools"):
        Registry([Tool(add), Tool(add)])
    with pytest.raises(api.InputError, match="first has no description"):
        Registry([Tool(bare)])
    with pytest.raises(api.InputError, match="`qualify_goal`"):
        Registry(tool for tool in REGISTRY if tool.name != "qualify_goal")


@pytest.mark.parametrize(
    ("tool", "arguments", "message"),
    [
        ("analyse_latency", CASE, "Nearest: analyze_latency"),
        ("analyze_latency", CASE | {"target": 33}, "no argument 'target'.*target_ms"),
        ("analyze_latency", CASE | {"target_ms": float("inf")}, "target_ms"),
        ("analyze_latency", CASE | {"target_ms": -1}, "target_ms"),
        ("analyze_latency", {"model": "yolov8s"}, "hardware: required"),
        ("analyze_latency", CASE | {"hardware": "jetson-nanno"}, "jetson-nano"),
        ("get_hardware_spec", {"hardware": "orin"}, "jetson-orin-nano"),
        ("refine_goal", {"goal_id": "goal-9", "answers": {}}, "Unknown goal"),
        ("design_soc", {"spec": "../spec.yaml"}, "cannot name a spec"),
        ("design_soc", {}, "either goal or spec"),
        ("read_run", {"run_id": "none"}, "none"),
    ],
)
def test_a_wrong_call_says_what_would_be_right(tool, arguments, message):
    with pytest.raises(api.BranesError, match=message):
        call(tool, **arguments)


@pytest.mark.parametrize(
    ("tool", "arguments"),
    [
        ("analyze_latency", CASE | {"target_ms": 33, "input_size": "320x320"}),
        ("analyze_energy", CASE | {"power_budget": 20, "fps": 5}),
        ("analyze_memory", CASE | {"memory_limit": 100, "precision": "fp32"}),
        ("analyze_accuracy", {"model": "yolov8s", "threshold": 40, "precision": "int8"}),
        ("analyze_cost", CASE | {"budget": 900}),
    ],
)
def test_an_analysis_is_that_of_the_python_api(tool, arguments):
    assert call(tool, **arguments) == getattr(api, tool)(**arguments)


def test_a_remembered_result_goes_when_the_users_data_changes(home):
    before = call("analyze_cost", **CASE)
    assert call("analyze_cost", **CASE) is before
    price = api.get_hardware_spec("jetson-nano", "price_usd").facts[0].value
    shipped = (PACKAGE_DATA / "devices" / "jetson-nano.yaml").read_text()
    (home / "devices").mkdir(parents=True)
    own = shipped.replace(f"price_usd: {price:g}", f"price_usd: {price + 1000:g}")
    (home / "devices" / "jetson-nano.yaml").write_text(own)
    assert call("analyze_cost", **CASE).metric.measured == before.metric.measured + 1000


@pytest.mark.parametrize(
    ("tool", "arguments", "first"),
    [
        ("check_feasibility", {"question": QUESTION}, "verdict"),
        ("rank_hardware", {"model": "yolov8s", "fps": 30}, "verdict"),
        ("qualify_goal", {"goal": "drone perception SoC"}, "qualified"),
        ("get_hardware_spec", {"hardware": "jetson-nano"}, "id"),
        ("get_usecase_requirements", {"use_case": "drone_obstacle_avoidance"}, "id"),
        ("find_similar_usecases", {"description": "a robot that moves pallets"}, "use_cases"),
    ],
)
def test_results_are_small_and_lead_with_the_answer(tool, arguments, first):
    text = call(tool, **arguments).model_dump_json()
    assert next(iter(json.loads(text))) == first
    assert 200 < len(text) < 8000


def test_an_unclear_device_gives_the_candidates():
    result = call("check_feasibility", question="Can YOLOv8s run on a Jetson at 30 fps?")
    assert result.verdict == "UNKNOWN"
    assert "jetson-nano" in result.candidates["hardware"]


def test_a_decomposed_question_gives_calls_that_work():
    plan = call("decompose_mission", mission=QUESTION)
    results = {each.tool: call(each.tool, **each.arguments) for each in plan.calls}
    assert {"analyze_latency", "analyze_energy", "analyze_memory"} < results.keys()
    assert results["analyze_latency"].metric.required == plan.limits["max_latency_ms"]
    assert results[plan.calls[0].tool].verdict == "FAIL"


def test_a_vague_mission_is_not_decomposed():
    plan = call("decompose_mission", mission="banana")
    assert (plan.stages, [each.tool for each in plan.calls]) == ((), ["qualify_goal"])
