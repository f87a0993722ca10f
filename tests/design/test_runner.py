import pytest

from embodied_ai_architect.base.errors import InputError
from embodied_ai_architect.design.governance import GovernancePolicy
from embodied_ai_architect.design.result import DesignRun, list_runs, load_run
from embodied_ai_architect.design.runner import SoCDesignRunner
from embodied_ai_architect.design.strategies import Strategy
from embodied_ai_architect.qualification.gate import VagueGoal
from embodied_ai_architect.specs.constraints import DesignConstraints
from embodied_ai_architect.specs.conversion import convert_spec_to_design_inputs
from embodied_ai_architect.specs.system import SystemSpec

pytestmark = pytest.mark.usefixtures("home")


def test_a_run_optimizes_to_a_pass_and_is_stored_whole(drone):
    seen = []
    run = SoCDesignRunner(progress=seen.append).run(drone())
    history = run.optimization_history
    assert (run.status, history[0].verdict, run.verdict) == ("complete", "FAIL", "PASS")
    assert history[-1].design == run.design
    assert run.results["latency"].metric.high <= 30 < history[0].metrics["latency"].low
    assert seen == list(run.audit_log)
    agents = [entry.agent for entry in run.audit_log]
    assert (agents.count("hardware_explorer"), agents.count("ppa_assessor")) == (1, len(history))
    assert load_run(run.run_id) == run == DesignRun.model_validate_json(run.model_dump_json())
    assert [(each["run_id"], each["verdict"]) for each in list_runs()] == [(run.run_id, "PASS")]


@pytest.mark.parametrize(
    "arguments",
    [
        ("banana",),
        (SystemSpec(platform_type="drone"),),
        ("drone perception SoC", DesignConstraints(max_power_watts=5, max_latency_ms=33)),
        ("anything", DesignConstraints(max_power_watts=5, tasks=[{"kind": "object_detection"}])),
    ],
)
def test_no_way_in_passes_the_gate_by(arguments):
    with pytest.raises(VagueGoal):
        SoCDesignRunner().run(*arguments)
    assert list_runs() == []


def test_converted_inputs_are_the_same_problem_as_their_spec(drone):
    runner = SoCDesignRunner(checkpoints=False)
    whole = runner.start(drone(), optimize=False)
    assert (
        runner.start(*convert_spec_to_design_inputs(whole.spec), optimize=False).constraints
        == whole.constraints
    )
    assert (whole.stopped_by, whole.verdict, len(whole.optimization_history)) == ("single_pass", "FAIL", 1)


def test_an_unknown_device_stores_no_run(drone):
    with pytest.raises(InputError, match="nonesuch"):
        SoCDesignRunner().run(drone(hardware="nonesuch"))
    assert list_runs() == []


def test_a_fork_takes_an_earlier_design_to_new_limits_and_leaves_its_run_alone(drone):
    runner = SoCDesignRunner()
    run = runner.run(drone())
    states = runner.get_state_history(run.run_id)
    assert [state.step for state in states] == list(range(run.step + 1))
    assert states[-1] == run

    early = next(state for state in states if state.iteration == 1)
    fork = runner.fork(run.run_id, early.step, max_power_watts=0.05)
    assert fork.optimization_history[0].design == early.design
    assert (fork.verdict, fork.results["energy"].metric.required) == ("FAIL", 0.05)
    assert fork.constraints == run.constraints.replace(max_power_watts=0.05)
    assert "energy" in fork.diagnosis.conflicts
    assert runner.get_state_history(run.run_id) == states

    with pytest.raises(InputError, match="Did you mean max_power_watts"):
        runner.fork(run.run_id, max_power_watt=3)
    with pytest.raises(VagueGoal):
        runner.fork(run.run_id, tasks=())


def test_a_failed_check_of_the_users_is_no_pass(drone):
    runner = SoCDesignRunner()
    runner.register_specialist("thermal_check", lambda task, state: {}["rig"])
    run = runner.run(drone())
    assert (run.assessment.verdict, run.verdict) == ("PASS", "PARTIAL")
    assert "thermal_check failed: KeyError" in run.summary


def test_a_users_strategy_can_fill_200_iterations(drone):
    def slower(design, best):
        return design.custom(design.soc.replace(sram_kb=design.soc.sram_kb - 1 / 8)).replace(
            networks=design.networks
        )

    first = SoCDesignRunner(checkpoints=False).run(drone(hardware=None), target="custom")
    runner = SoCDesignRunner(GovernancePolicy(iteration_limit=200))
    runner.register_strategy(Strategy("trim_sram", "Less SRAM.", lambda design, best: True, slower))
    run = runner.run(first.spec, start_design=first.design)
    assert (run.iteration, run.stopped_by, run.verdict) == (200, "iteration_limit", "PASS")
    assert run.design.soc.sram_kb == first.design.soc.sram_kb - 25
