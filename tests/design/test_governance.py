import pytest

from embodied_ai_architect.base.errors import InputError
from embodied_ai_architect.design.dispatcher import TaskResult
from embodied_ai_architect.design.experience import ExperienceCache
from embodied_ai_architect.design.governance import AuditEntry, GovernancePolicy
from embodied_ai_architect.design.run_index import RunBusy
from embodied_ai_architect.design.runner import SoCDesignRunner

pytestmark = pytest.mark.usefixtures("home")


def governed(**policy):
    return SoCDesignRunner(GovernancePolicy(**policy))


def answers(run):
    return [entry.human_approved for entry in run.audit_log if entry.human_approved is not None]


def test_approving_every_step_gives_the_ungoverned_design_and_reuse_skips_no_approval(drone):
    free, shown = SoCDesignRunner().run(drone()), []
    run = governed(approval_required_actions=["optimize"]).run(
        drone(), approver=lambda paused: shown.append(paused.pending.proposal) or True
    )
    assert (run.design, run.reuse) == (free.design, None)
    assert answers(run) == [True] * free.iteration
    assert [(each.design, each.predicted.verdict) for each in shown] == [
        (step.design, step.verdict) for step in run.optimization_history[1:]
    ]


def test_a_rejected_strategy_is_not_proposed_again(drone):
    paused = governed(approval_required_actions=["Reduce Resolution"]).start(drone())
    assert (paused.status, paused.pending.actions) == ("awaiting_approval", ("reduce_resolution",))
    assert SoCDesignRunner().resume(paused.run_id) == paused

    run = SoCDesignRunner().resume(paused.run_id, False)
    assert (run.status, answers(run)) == ("complete", [False])
    assert all("reduce_resolution" not in step.actions for step in run.optimization_history)


def test_an_answer_to_an_earlier_question_is_refused(drone):
    runner = governed(approval_required_actions=["plan", "optimize"])
    first = runner.start(drone())
    assert (first.pending.kind, first.design) == ("plan", None)
    assert runner.resume(first.run_id, True).pending.kind == "strategy"
    with pytest.raises(RunBusy, match="moved on"):
        runner.resume(first.run_id, True, step=first.step)


def test_a_rejected_plan_runs_nothing(drone):
    run = governed(approval_required_actions=["plan"]).run(drone(), approver=lambda paused: False)
    assert (run.status, run.verdict, run.design) == ("complete", "UNKNOWN", None)
    assert [entry.action for entry in run.audit_log] == ["plan", "request_approval", "reject"]


def test_a_rejected_report_leaves_no_episode(drone):
    run = governed(approval_required_actions=["report"]).run(drone(), approver=lambda paused: False)
    assert (run.status, answers(run), ExperienceCache().list_episodes()) == ("complete", [False], [])


def test_repeated_failure_asks_and_a_rejection_stops_the_optimizer(drone):
    runner = governed(require_human_approval_on_fail=True, fail_iteration_threshold=2)
    paused = runner.start(drone(watts=0.05))
    assert (paused.pending.kind, len(paused.optimization_history)) == ("failure", 2)
    run = runner.resume(paused.run_id, False)
    assert (run.status, run.verdict, run.iteration, run.stopped_by) == ("complete", "FAIL", 1, "rejection")


@pytest.mark.parametrize("limit", [0, 1])
def test_the_iteration_limit_holds(drone, limit):
    run = governed(iteration_limit=limit).run(drone(watts=0.05))
    assert (len(run.optimization_history), run.stopped_by) == (limit + 1, "iteration_limit")


def test_the_token_budget_counts_what_was_spent_before_in_and_after_the_run(drone):
    runner = governed(cost_budget_tokens=300)
    runner.register_specialist("adviser", lambda task, state: TaskResult("advice", cost_tokens=100))
    call = AuditEntry(agent="chat", action="model_call", cost_tokens=50)
    run = runner.run(drone(watts=0.05), audit_log=[call])
    assert (run.stopped_by, run.iteration, run.guard.tokens_spent) == ("token_budget", 1, 250)
    assert runner.record(run.run_id, call).guard.tokens_left == 0


def test_a_misspelt_action_is_refused_since_it_would_gate_nothing(drone):
    with pytest.raises(InputError, match="'quantise_int8'"):
        governed(approval_required_actions=["quantise_int8"]).start(drone())


def test_a_run_is_not_resumed_without_its_own_specialist(drone):
    runner = governed(approval_required_actions=["plan"])
    runner.register_specialist("adviser", lambda task, state: "advice")
    paused = runner.start(drone())
    with pytest.raises(InputError, match="'adviser', which is not registered"):
        SoCDesignRunner().resume(paused.run_id, True)
    assert answers(runner.resume(paused.run_id, True)) == [True]
