import pytest

from embodied_ai_architect import NeedsAnswer, list_runs
from embodied_ai_architect.tools.definition import Ask
from embodied_ai_architect.tools.registry import default_registry
from embodied_ai_architect.tools.session import Session

REGISTRY = default_registry()
VAGUE = "drone perception SoC"
ANSWERS = {"drone_type": "multirotor_delivery", "perception_tasks": ["obstacle_avoidance"]}


def refine(session, answers, **more):
    return REGISTRY["refine_goal"].call(session, {"goal_id": VAGUE, "answers": answers, **more})


def design(session, goal=VAGUE):
    return REGISTRY["design_soc"].call(session, {"goal": goal})


@pytest.mark.parametrize(
    ("answers", "more"),
    [
        ({"accept_assumptions": "yes"}, {}),
        ({"accept_assumptions": True}, {}),
        ({}, {"propose_defaults": True}),
        (ANSWERS | {"control_output": "don't know"}, {}),
        (ANSWERS | {"control_output": None}, {}),
    ],
)
@pytest.mark.parametrize("answer", [False, None])
def test_no_default_holds_without_the_persons_yes(home, answers, more, answer):
    session = Session()
    ask = refine(session, answers, **more)
    assert "flight controller" in ask.question
    report = ask.then(answer)
    assert not report.qualified
    assert not [line for line in report.understood if "(default)" in line]
    assert (report.command is not None) == (answer is None)
    with pytest.raises(NeedsAnswer, match="not qualified"):
        design(session)
    assert list_runs() == []


def test_a_yes_covers_only_the_assumptions_that_were_shown():
    session = Session()
    assert refine(session, {}, propose_defaults=True).then(True).qualified
    assert [entry.human_approved for entry in session.guard.audit_log] == [True]
    assert refine(session, {"power": 12}).qualified
    assert isinstance(refine(session, {"platform": "quadruped"}), Ask)


def test_a_bad_answer_loses_no_earlier_one():
    session = Session()
    refine(session, ANSWERS)
    with pytest.raises(ValueError, match="one number"):
        refine(session, {"power": "lots"})
    assert refine(session, {"control_output": "flight_controller"}).qualified


@pytest.mark.parametrize(
    ("said", "invented"),
    [
        (["drone perception SoC"], "drone_type = multirotor_delivery"),
        (
            [VAGUE, "A delivery multirotor: obstacle avoidance for the flight controller, at 9 m"],
            "power = 9 W",
        ),
        (["Hello"], "the goal"),
        ([f"{VAGUE} under 50 USD"], "the goal"),
    ],
)
def test_what_the_person_did_not_say_needs_their_yes(home, said, invented):
    session = Session(said=said)
    refine(session, ANSWERS | {"control_output": "flight_controller", "power": "9 W"})
    ask = design(session)
    assert invented in ask.question
    assert "compute power: 9 W" in ask.question
    with pytest.raises(NeedsAnswer, match="not confirmed"):
        ask.then(None)
    assert list_runs() == []
