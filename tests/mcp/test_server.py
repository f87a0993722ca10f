"""The official client against a real `branes mcp` process."""

import json
import os
import shlex
import sys

import anyio
import pytest
from mcp import Client, StdioServerParameters, types

from embodied_ai_architect import load_run

VAGUE = "drone perception SoC"
ANSWERS = {
    "drone_type": "multirotor_delivery",
    "perception_tasks": ["obstacle_avoidance"],
    "control_output": "flight_controller",
}


def talk(conversation, *flags, **options):
    async def run():
        arguments = ["-m", "embodied_ai_architect", "mcp", *map(str, flags)]
        server = StdioServerParameters(command=sys.executable, args=arguments, env=dict(os.environ))
        async with Client(server, **options) as client:

            async def call(tool, **arguments):
                result = await client.call_tool(tool, arguments)
                if result.is_error:
                    return result.content[0].text
                assert json.loads(result.content[0].text) == result.structured_content
                return result.structured_content

            await conversation(client, call)

    anyio.run(run)


@pytest.fixture
def policy(tmp_path):
    path = tmp_path / "policy.yaml"
    path.write_text("approval_required_actions: [plan, report]")
    return path


def test_from_a_vague_goal_to_a_passing_design(home):
    async def conversation(client, call):
        tools = (await client.list_tools()).tools
        assert all(tool.description and tool.output_schema for tool in tools)
        assert "qualify_goal" in client.instructions
        case = {"model": "yolov8s", "hardware": "jetson-nano"}
        assert (await call("analyze_latency", **case, target_ms=33))["verdict"] == "FAIL"
        assert "target_ms" in await call("analyze_latency", **case, target=33)
        assert "analyze_latency" in await call("analyse_latency", **case)
        assert "not qualified" in await call("design_soc", goal=VAGUE)

        goal = await call("qualify_goal", goal=VAGUE)
        while not goal["qualified"]:
            asked = goal["questions"][0]["id"]
            goal = await call("refine_goal", goal_id=goal["goal_id"], answers={asked: ANSWERS[asked]})
        run = await call("design_soc", goal=goal["goal_id"])
        assert (run["verdict"], run["status"]) == ("PASS", "complete")
        assert {"kind: multirotor delivery (answered)", "platform: drone (stated)"} <= set(run["spec"])
        assert len(json.dumps(run)) < 8000
        assert await call("read_run", run_id=run["run_id"]) == run
        assert [each["run_id"] for each in (await call("recent_runs"))["runs"]] == [run["run_id"]]

    talk(conversation)


@pytest.mark.parametrize("mode", ["auto", "legacy"])
def test_the_person_answers_by_elicitation(home, policy, mode):
    yes = types.ElicitResult(action="accept", content={"approve": True})
    replies = [types.ElicitResult(action="decline"), yes, yes, types.ElicitResult(action="cancel"), yes]
    questions = []

    async def person(context, params):
        questions.append(params.message)
        return replies.pop(0)

    async def conversation(client, call):
        defaults = {"goal_id": VAGUE, "answers": {"accept_assumptions": "yes"}}
        assert not (await call("refine_goal", **defaults))["qualified"]
        assert (await call("refine_goal", **defaults))["qualified"]
        run = await call("design_soc", goal=VAGUE)
        assert run["status"] == "awaiting_approval"
        run = await call("resume_run", run_id=run["run_id"])
        assert run["status"] == "complete"
        decisions = [e.human_approved for e in load_run(run["run_id"]).audit_log if e.agent == "human"]
        assert decisions == [False, True, True, True]

    talk(conversation, "--policy", policy, elicitation_callback=person, mode=mode)
    assert "obstacle avoidance" in questions[0]
    assert "Carry out this plan?" in questions[2]


def test_a_client_that_cannot_ask_gets_the_command(home, policy, branes):
    async def conversation(client, call):
        goal = await call("refine_goal", goal_id=VAGUE, answers={}, propose_defaults=True)
        assert not goal["qualified"]
        command = shlex.split(goal["command"])[1:]
        assert branes(*command).status == 0
        run = await call("design_soc", spec=command[command.index("--save") + 1])
        assert run["command"].startswith(f"branes design resume {run['run_id']} --approve")
        assert "no argument 'approve'" in await call("resume_run", run_id=run["run_id"], approve=True)
        assert await call("resume_run", run_id=run["run_id"]) == run

    talk(conversation, "--policy", policy)
