import pytest

from embodied_ai_architect import GoalQualifier, InputError, SoCDesignRunner, VagueGoal
from embodied_ai_architect.knowledge.store import PACKAGE_DATA
from embodied_ai_architect.knowledge.template import Template, load_template
from embodied_ai_architect.qualification.spec_checks import spec_for_template

assess = GoalQualifier().assess
POWER = "power.compute_power_watts"
AMR = "Warehouse AMR, obstacle avoidance, feeds the path planner"


def test_answers_take_a_vague_goal_to_a_spec_and_no_question_comes_twice():
    answers, asked = {}, []
    replies = {
        "drone_type": "multirotor_delivery",
        "perception_tasks": ["obstacle_avoidance"],
        "control_output": "flight controller at 50 Hz",
    }
    while not (result := assess("drone perception SoC", answers)).qualified:
        asked.append(result.questions[0].id)
        answers[asked[-1]] = replies[asked[-1]]
    assert asked == list(replies)
    assert result.spec.perception.max_latency_ms == 1000 / 50
    assert (result.provenance["perception.tasks"], result.provenance[POWER]) == ("answered", "implied")


def test_dont_know_takes_a_default_with_a_warning():
    result = assess("warehouse AMR for obstacle avoidance", {"control_output": "don't know"})
    assert result.qualified
    assert result.provenance["autonomy.consumers"] == "default"
    assert any("Assumed" in warning for warning in result.warnings)


def test_a_platform_is_never_defaulted():
    assert not assess("banana", accept_defaults=True).qualified
    with pytest.raises(VagueGoal):
        SoCDesignRunner().run("obstacle avoidance under 5 W", accept_defaults=True)


def test_assumptions_are_proposed_from_round_three_and_need_a_yes():
    assert not assess("quadruped", round_number=2).assumptions
    assert assess("quadruped", round_number=3).assumptions
    last = assess("quadruped", round_number=5)
    (question,) = last.questions
    assert not last.qualified
    assert not assess("quadruped", {question.id: "no"}, round_number=5).qualified
    assert assess("quadruped", {question.id: "yes"}, round_number=5).qualified


def test_a_budget_follows_from_battery_and_mission():
    result = assess("drone, obstacle avoidance into the flight controller, 100Wh battery, 30 min flight time")
    assert result.spec.power.compute_power_watts == pytest.approx(0.03 * 100 / 0.5)


def test_a_light_vehicle_limits_the_mass_of_its_compute():
    assert assess("250 g racing drone").spec.compute.max_mass_g == pytest.approx(0.3 * 250)
    assert assess("250 g racing drone, compute under 40 g").spec.compute.max_mass_g == 40


def test_a_fast_inner_loop_does_not_set_the_latency_budget():
    result = assess("humanoid, terrain mapping for the balance controller at 1 kHz, 40 W compute")
    assert result.spec.actuators.control_rate_hz == 1000
    assert result.spec.perception.max_latency_ms > 10


def test_a_contradiction_is_a_question_even_with_defaults():
    result = assess(f"{AMR}. Compute under 5 W. The compute budget is 20 W.", accept_defaults=True)
    assert not result.qualified
    assert "5 W" in result.next_questions[0] and "20 W" in result.next_questions[0]


@pytest.mark.parametrize("goal", ["", "   ", "Ein Roboter, der Hindernissen ausweicht", "障害物を避ける"])
def test_empty_and_foreign_text_get_questions(goal):
    result = assess(goal)
    assert not result.qualified and result.next_questions


def test_an_oversize_goal_and_a_misspelt_answer_are_refused():
    with pytest.raises(InputError, match="limit is 4,000"):
        assess("drone " * 10**6)
    with pytest.raises(InputError, match="Did you mean control_output"):
        assess("drone", {"control_ouput": "gimbal"})


def template_ids():
    return sorted(path.stem for path in (PACKAGE_DATA / Template.folder).glob("*.yaml"))


@pytest.mark.parametrize("name", template_ids())
def test_every_template_leads_to_a_board_that_is_not_ruled_out(name):
    assert 5 <= len(load_template(name).questions) <= 8
    spec = assess(spec_for_template(name), accept_defaults=True).spec
    run = SoCDesignRunner(experience=False, checkpoints=False).run(spec, target="catalog")
    assert run.verdict in ("PASS", "PARTIAL")
    assert run.results["energy"].metric.measured <= spec.power.compute_power_watts
