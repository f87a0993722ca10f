import threading

import pytest

from embodied_ai_architect.design.dispatcher import Dispatcher, Specialist, TaskResult
from embodied_ai_architect.design.governance import GovernancePolicy
from embodied_ai_architect.design.planner import PlannerNode
from embodied_ai_architect.design.soc_state import create_initial_soc_state, get_working_memory
from embodied_ai_architect.design.task_graph import PlanError, TaskGraph, TaskNode
from embodied_ai_architect.specs.constraints import DesignConstraints


def planned(*specialists, policy=None):
    dispatcher = Dispatcher(specialists)
    state = create_initial_soc_state("goal", DesignConstraints(), governance=policy)
    return dispatcher, state.replace(task_graph=PlannerNode().plan(dispatcher))


def done(task, state):
    return "done"


@pytest.mark.parametrize(
    ("tasks", "message"),
    [
        ([("b", "nobody", ())], "'nobody', which is not registered"),
        ([("b", "worker", ("c",))], "depends on 'c', which is not in the plan"),
        ([("b", "worker", ("c",)), ("c", "worker", ("b",))], "cycle"),
        ([("a", "worker", ())], "more than one task 'a'"),
    ],
)
def test_a_bad_plan_is_refused_before_anything_runs(tasks, message):
    ran = []
    dispatcher, state = planned(Specialist("worker", lambda task, state: ran.append(task)))
    nodes = [
        TaskNode(id=i, agent=agent, dependencies=after) for i, agent, after in [("a", "worker", ()), *tasks]
    ]
    with pytest.raises(PlanError, match=message):
        dispatcher.run(state.replace(task_graph=TaskGraph(tasks=nodes)))
    assert not ran


def test_independent_tasks_overlap_and_merge_in_the_order_of_the_plan():
    second_is_done = threading.Event()

    def first(task, state):
        return TaskResult("first", output=second_is_done.wait(30))

    def second(task, state):
        second_is_done.set()
        return "second"

    dispatcher, state = planned(Specialist("first", first), Specialist("second", second))
    state = dispatcher.run(state)
    assert state.task_graph["first"].output is True
    assert [entry.agent for entry in state.audit_log] == ["first", "second"]


@pytest.mark.parametrize(
    ("work", "reason"),
    [
        (lambda task, state: 1 / 0, "ZeroDivisionError"),
        (lambda task, state: None, "not NoneType"),
        (lambda task, state: TaskResult("", updates={"governance": None}), "may not set governance"),
        (lambda task, state: TaskResult("", output=object()), "serialize"),
        (lambda task, state: TaskResult("", cost_tokens=-5), "cost_tokens"),
    ],
)
def test_a_failed_task_fails_its_dependants_and_no_other(work, reason):
    dispatcher, state = planned(
        Specialist("broken", work),
        Specialist("child", done, after=("broken",)),
        Specialist("grandchild", done, after=("child",)),
        Specialist("apart", done),
    )
    state = dispatcher.run(state)
    assert [task.id for task in state.task_graph.failed] == ["broken", "child", "grandchild"]
    assert reason in state.task_graph["broken"].summary
    assert "depends on broken" in state.task_graph["child"].summary
    assert [entry.action for entry in state.audit_log].count("task_failed") == 3


def test_only_stale_tasks_run_again_and_each_sees_its_own_memory():
    def counting(task, state):
        earlier = len(get_working_memory(state, task.agent).things_tried)
        return TaskResult("counted", output=earlier, decisions_made=("count",))

    dispatcher, state = planned(
        Specialist("fixed", counting, reads_design=False),
        Specialist("reader", counting),
        Specialist("downstream", counting, after=("reader",), reads_design=False),
        Specialist("last", counting, closing=True),
    )
    state = dispatcher.run(state)
    plan = state.task_graph.reopen(dispatcher.stale_after_change(state.task_graph))
    state = dispatcher.run(state.replace(task_graph=plan), closing=True)
    outputs = {task.id: task.output for task in state.task_graph.tasks}
    assert outputs == {"fixed": 0, "reader": 1, "downstream": 1, "last": 0}
    assert get_working_memory(state, "reader").decisions_made == ("count",)


def test_tasks_that_run_together_share_the_token_budget():
    spenders = [
        Specialist(name, lambda task, state: TaskResult("spent", cost_tokens=60), expected_tokens=60)
        for name in "ab"
    ]
    dispatcher, state = planned(*spenders, policy=GovernancePolicy(cost_budget_tokens=100))
    state = dispatcher.run(state)
    assert [task.status for task in state.task_graph.tasks] == ["completed", "failed"]
    assert state.guard.tokens_left == 40
