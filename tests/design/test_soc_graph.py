import langsmith.utils
from langgraph.checkpoint.memory import InMemorySaver

from embodied_ai_architect.design.governance import GovernancePolicy
from embodied_ai_architect.design.soc_graph import build_soc_design_graph, channels_of
from embodied_ai_architect.design.soc_state import SoCDesignState, create_initial_soc_state
from embodied_ai_architect.specs.conversion import convert_spec_to_design_inputs


def test_the_graph_can_stop_before_it_evaluates_and_never_traces(drone, monkeypatch):
    monkeypatch.setenv("LANGSMITH_TRACING", "true")
    langsmith.utils.get_env_var.cache_clear()
    graph = build_soc_design_graph(
        governance=GovernancePolicy(iteration_limit=0),
        checkpointer=InMemorySaver(),
        interrupt_at_evaluate=True,
    )
    assert not langsmith.utils.tracing_is_enabled()

    goal, constraints, *_ = convert_spec_to_design_inputs(drone())
    thread = {"configurable": {"thread_id": "one"}}
    graph.invoke(channels_of(create_initial_soc_state(goal, constraints)), thread)
    assert graph.get_state(thread).next == ("evaluate",)
    state = SoCDesignState.unpack(graph.invoke(None, thread)["state"])
    assert (state.status, state.stopped_by) == ("complete", "iteration_limit")
