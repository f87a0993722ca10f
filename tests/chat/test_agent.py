"""Through the real Anthropic and OpenAI client libraries."""

import json
import threading

import pytest

from embodied_ai_architect import ArchitectAgent, BranesError, GovernancePolicy, list_runs, load_run
from embodied_ai_architect.chat.events import Text, ToolCall, ToolResult

QUESTION = "Can YOLOv8s run on Jetson Nano within 33 ms?"
CASE = {"model": "yolov8s", "hardware": "jetson-nano"}
VAGUE = "drone perception SoC"
GOAL = "Multirotor delivery drone. Obstacle avoidance that feeds the flight controller. Compute under 15 W."
ANSWERS = {
    "drone_type": "multirotor_delivery",
    "perception_tasks": ["obstacle_avoidance"],
    "control_output": "flight_controller",
}

both = pytest.mark.parametrize("model", ["anthropic", "openai"])


@pytest.mark.parametrize(
    ("model", "path"),
    [
        ("anthropic", "/v1/messages"),
        ("openai", "/v1/chat/completions"),
        ("openai:gpt-6.1-sol", "/v1/responses"),
    ],
)
def test_a_whole_conversation_continued_by_a_second_agent(server, model, path):
    server.says("", ("qualify_goal", {"goal": VAGUE})).says("That is too vague. What kind of drone is it?")
    server.says("", ("refine_goal", {"goal_id": "goal-1", "answers": ANSWERS}))
    server.says("The goal is qualified.", ("design_soc", {"goal": "goal-1"}))
    server.says("The design passes, within 10 W.")

    first = ArchitectAgent(model).ask(VAGUE)
    assert first.reply == "That is too vague. What kind of drone is it?"
    assert "What acts on the results?" in server.bodies[1]

    agent = ArchitectAgent(model, conversation=first.conversation_id)
    second = agent.ask("A delivery multirotor, with obstacle avoidance for the flight controller.")
    run = second.results[-1].result
    assert "too vague" in server.bodies[2]
    assert (run.verdict, second.withheld) == ("PASS", None)
    assert second.reply.endswith("The design passes, within 10 W.")
    assert second.tokens == 3 * server.tokens_per_request
    assert load_run(run.run_id).guard.tokens_spent == 5 * server.tokens_per_request
    assert set(server.paths) == {path}


@both
def test_a_sentence_is_shown_while_the_rest_is_still_to_come(server, model):
    shown = threading.Event()
    server.says("Hello there. Tell me about your robot, please.", pause=shown)
    agent = ArchitectAgent(model, on_event=lambda event: isinstance(event, Text) and shown.set())
    assert agent.ask("Hello").reply == "Hello there. Tell me about your robot, please."


def test_a_list_item_and_an_abbreviation_end_no_sentence(server):
    server.says("Tell me:\n1. What it sees, e.g. people. And how far.")
    events = []
    ArchitectAgent("openai", on_event=events.append).ask("Hello")
    assert [event.text.strip() for event in events] == [
        "Tell me:",
        "1. What it sees, e.g. people.",
        "And how far.",
    ]


@both
def test_independent_calls_run_at_the_same_time(server, model, monkeypatch):
    from embodied_ai_architect.analysis import dimensions

    meeting, analyze = threading.Barrier(2, timeout=20), dimensions._analyze
    monkeypatch.setattr(dimensions, "_analyze", lambda *given: (meeting.wait(), analyze(*given))[1])
    server.says("", ("analyze_latency", CASE | {"target_ms": 33}), ("analyze_memory", CASE))
    server.says("Memory passes, but latency fails.")
    events = []
    turn = ArchitectAgent(model, on_event=events.append).ask("Look at my set-up")
    assert [type(event) for event in events] == [ToolCall, ToolCall, ToolResult, ToolResult, Text]
    assert turn.reply == "Memory passes, but latency fails."


@both
def test_a_rate_limit_is_retried_and_then_named(server, model):
    server.says("Slow down", status=429).says("Hello.").says("Slow down", status=429)
    agent = ArchitectAgent(model)
    assert agent.ask("Hello").reply == "Hello."
    with pytest.raises(BranesError, match="rate limited"):
        agent.ask("And now?")
    server.script.clear()
    server.says("Still here.")
    assert agent.ask("Hello again").reply == "Still here."


@both
def test_a_timeout_is_named_and_the_check_is_shown_all_the_same(server, model):
    events, never = [], threading.Event()
    server.says("Let me think about it", pause=never)
    agent = ArchitectAgent(model, on_event=events.append, timeout_s=0.3)
    with pytest.raises(BranesError, match="timed out"):
        agent.ask(QUESTION)
    never.set()
    assert events[1].result.verdict == "FAIL"
    assert agent.audit_log[0].cost_tokens > 0


@both
def test_malformed_calls_are_returned_to_the_model(server, model):
    server.says(
        "", ("analyze_latency", '{"model": yolo}'), ("analyse_latency", CASE), ("analyze_cost", "[1, 2]")
    )
    server.says("", ("analyze_latency", CASE | {"target": 33}))
    server.says("", ("analyze_latency", CASE | {"target_ms": 33})).says("It fails.")
    turn = ArchitectAgent(model).ask("Look at my set-up")
    assert len(turn.errors) == 4
    assert "It takes: model, hardware, target_ms" in server.bodies[2]
    assert ([each.result.verdict for each in turn.results], turn.reply) == (["FAIL"], "It fails.")


@both
@pytest.mark.parametrize("call", [("analyze_cost", '{"model": yolo}'), ("recent_runs", {})])
def test_a_model_that_never_stops_calling_is_stopped(server, model, call):
    server.says("", call)
    agent = ArchitectAgent(model)
    with pytest.raises(BranesError, match=r"no usable reply|kept calling"):
        agent.ask("Hello")
    server.script.clear()
    server.says("Hello.")
    assert agent.ask("Hello again").reply == "Hello."


@both
def test_the_budget_stops_requests_and_holds_when_continued(server, model):
    budget = 2 * server.tokens_per_request + 1000
    server.says("", ("recent_runs", {}))
    with pytest.raises(BranesError, match="budget is exhausted"):
        ArchitectAgent(model, governance=GovernancePolicy(cost_budget_tokens=budget)).ask("Hello")
    agent = ArchitectAgent(model, conversation="latest")
    with pytest.raises(BranesError, match="budget is exhausted"):
        agent.ask("Go on")
    assert [entry.cost_tokens for entry in agent.audit_log] == [server.tokens_per_request] * 2
    last = json.loads(server.bodies[-1])
    assert (last.get("max_tokens") or last["max_completion_tokens"]) <= 1000


def test_a_server_that_reports_no_tokens_is_still_held_to_the_budget(server):
    server.says("", ("recent_runs", {}), usage=False)
    agent = ArchitectAgent(
        base_url=f"{server.url}/v1", governance=GovernancePolicy(cost_budget_tokens=10_000)
    )
    with pytest.raises(BranesError, match="budget is exhausted"):
        agent.ask("Hello")
    assert all("estimated" in entry.output_summary for entry in agent.audit_log)


@both
def test_a_model_cannot_get_past_the_gate(server, model):
    server.says("", ("design_soc", {"goal": VAGUE}))
    server.says("", ("refine_goal", {"goal_id": "goal-1", "answers": {"accept_assumptions": "yes"}}))
    server.says("", ("design_soc", {"goal": "goal-1"}), ("design_soc", {"goal": GOAL}))
    server.says("The goal is qualified, and the design passes.")
    questions = []
    turn = ArchitectAgent(model, approver=lambda question: questions.append(question) or False).ask(VAGUE)
    assert [question.split()[0] for question in questions] == ["Accept", "These"]
    assert [error.tool for error in turn.errors] == ["design_soc"] * 3
    assert (turn.reply, list_runs()) == ("", [])
    assert "verdict" in turn.withheld


@both
def test_a_model_cannot_approve_for_the_person(server, model):
    server.says("", ("design_soc", {"goal": GOAL})).says("It waits for you.")
    agent = ArchitectAgent(model, governance=GovernancePolicy(approval_required_actions=["plan"]))
    paused = {"run_id": agent.ask(GOAL).results[0].result.run_id}
    server.script.clear()
    server.says("", ("resume_run", paused | {"approve": True}), ("resume_run", paused)).says("It passes.")
    turn = agent.ask("I suppose")
    assert (len(turn.errors), turn.reply) == (1, "")
    assert load_run(**paused).status == "awaiting_approval"

    server.script.clear()
    server.says("", ("resume_run", paused)).says("It passes.")
    turn = ArchitectAgent(model, conversation="latest", approver=lambda question: True).ask("Go on")
    assert turn.reply == "It passes."
    assert [entry.action for entry in load_run(**paused).audit_log if entry.human_approved] == ["approve"]


@pytest.mark.parametrize(
    "invention",
    ["Yes, within 33 ms.", "Absolutely! No trouble at all.", "No. It takes 71 ms, which is a lot."],
)
def test_a_model_that_calls_no_tool_cannot_change_the_answer(server, invention):
    server.says(invention)
    turn = ArchitectAgent("openai").ask(QUESTION)
    assert turn.results[0].result.verdict == "FAIL"
    assert turn.reply in ("", "No.")
    assert turn.withheld


def test_a_looser_limit_of_the_models_own_makes_no_pass(server):
    server.says("", ("analyze_latency", CASE | {"target_ms": 900})).says("Yes, it passes.")
    assert ArchitectAgent("openai").ask(QUESTION).reply == ""


def test_a_verdict_carries_over_to_a_follow_up_but_not_to_a_new_case(server):
    server.says("No, it fails.")
    agent = ArchitectAgent("openai")
    replies = [agent.ask(message).reply for message in (QUESTION, "Really?", "And within 500 ms?", "Hello")]
    assert replies == ["No, it fails.", "No, it fails.", "", ""]
    assert "not shown all of your last reply" in server.bodies[-1]
