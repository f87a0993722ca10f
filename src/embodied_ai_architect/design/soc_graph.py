"""The outer loop as a LangGraph graph, and its checkpoints. No other module imports LangGraph.

A pause is a state, and ends the graph; the graph starts at whichever node a state names. So an answer is
stored before anything acts on it, and no node runs twice for the sake of a question.
"""

import sqlite3
from collections.abc import Callable, Iterator, Mapping
from contextlib import closing, contextmanager
from pathlib import Path
from typing import Annotated, Any, TypedDict, get_args

import langsmith
from langgraph.channels import UntrackedValue
from langgraph.checkpoint.base import BaseCheckpointSaver
from langgraph.checkpoint.serde.jsonplus import JsonPlusSerializer
from langgraph.checkpoint.sqlite import SqliteSaver
from langgraph.graph import END, START, StateGraph
from langgraph.graph.state import CompiledStateGraph

from embodied_ai_architect.base.database import storage_errors
from embodied_ai_architect.base.errors import StorageError
from embodied_ai_architect.design.dispatcher import Dispatcher
from embodied_ai_architect.design.experience import ExperienceCache
from embodied_ai_architect.design.governance import MAX_ITERATION_LIMIT, GovernancePolicy
from embodied_ai_architect.design.nodes import Nodes
from embodied_ai_architect.design.planner import PlannerNode
from embodied_ai_architect.design.soc_state import Node, SoCDesignState
from embodied_ai_architect.design.specialists import create_default_dispatcher
from embodied_ai_architect.design.strategies import OPTIMIZATION_STRATEGIES, Strategy

_NODES: tuple[Node, ...] = get_args(Node)
_EDGES: dict[str, list[str]] = {
    START: [*_NODES, END],
    "planner": ["dispatch", END],
    "dispatch": ["evaluate"],
    "evaluate": ["optimize", "report"],
    "optimize": ["dispatch", "report", END],
    "report": [END],
}


class Channels(TypedDict, total=False):
    """What LangGraph stores is plain data, so that reading a checkpoint imports no class."""

    state: bytes
    route: str
    unpacked: Annotated[SoCDesignState, UntrackedValue]  # never stored; it spares the next node the parsing


Graph = CompiledStateGraph[Channels, None, Channels, Channels]
Checkpointer = BaseCheckpointSaver[Any]


def channels_of(state: SoCDesignState) -> Channels:
    """A state as the graph's input. `SoCDesignState.unpack(output["state"])` is the way back."""
    return {"state": state.pack(), "route": (state.status == "running" and state.next_action) or END}


def build_soc_design_graph(
    dispatcher: Dispatcher | None = None,
    planner: PlannerNode | None = None,
    governance: GovernancePolicy | None = None,
    experience_cache: ExperienceCache | None = None,
    checkpointer: Checkpointer | None = None,
    interrupt_at_evaluate: bool = False,
    *,
    strategies: Mapping[str, Strategy] = OPTIMIZATION_STRATEGIES,
) -> Graph:
    """The compiled loop. `governance`, if given, replaces a new state's own policy."""
    langsmith.configure(enabled=False)  # an inherited LANGSMITH_TRACING would upload every state
    nodes = Nodes(
        dispatcher or create_default_dispatcher(), planner or PlannerNode(), strategies, experience_cache
    )
    steps: dict[str, Callable[[SoCDesignState], SoCDesignState]] = {
        name: getattr(nodes, name) for name in _NODES
    }
    if governance:
        steps["planner"] = lambda state: nodes.planner(state.replace(governance=governance))
    graph = StateGraph(Channels)
    for name, step in steps.items():
        graph.add_node(name, _as_node(step))
    for source, targets in _EDGES.items():
        graph.add_conditional_edges(source, _route, targets)
    compiled = graph.compile(checkpointer, interrupt_before=["evaluate"] if interrupt_at_evaluate else None)
    # The policy ends the loop; LangGraph's own limit only has to stay out of its way.
    return compiled.with_config(recursion_limit=len(_NODES) * (MAX_ITERATION_LIMIT + 1))


def advance(graph: Graph, state: SoCDesignState) -> Iterator[SoCDesignState]:
    """Each state from this one to the next pause or the end."""
    # Only "sync" has every finished step on disk before the next begins.
    for update in graph.stream(
        channels_of(state),
        {"configurable": {"thread_id": state.run_id}},
        stream_mode="updates",
        durability="sync" if graph.checkpointer else None,
    ):
        yield from (channels["unpacked"] for channels in update.values())


@contextmanager
def checkpoints_in(path: Path) -> Iterator[Checkpointer]:
    """The checkpointer of one run's file."""
    with storage_errors(path), closing(sqlite3.connect(path, check_same_thread=False)) as connection:
        # With a write-ahead log, a killed process loses nothing, and a power cut only the last steps.
        connection.execute("PRAGMA synchronous = NORMAL")
        yield SqliteSaver(connection, serde=JsonPlusSerializer(allowed_msgpack_modules=None))


def stored_states(checkpointer: Checkpointer, run_id: str, limit: int | None = None) -> list[SoCDesignState]:
    """The states in a run's checkpoints, newest first. One that a pause handed over is there twice."""
    try:
        saved = list(checkpointer.list({"configurable": {"thread_id": run_id}}, limit=limit))
        packed = [each.checkpoint["channel_values"].get("state") for each in saved]
    except (ValueError, LookupError, TypeError, NotImplementedError) as error:
        raise StorageError(
            f"The checkpoints of run {run_id} are damaged. They have been left as they were."
        ) from error
    return [SoCDesignState.unpack(state) for state in packed if state]


def _as_node(step: Callable[[SoCDesignState], SoCDesignState]) -> Any:
    def node(channels: Channels) -> Channels:
        state = channels.get("unpacked") or SoCDesignState.unpack(channels["state"])
        state = step(state).replace(step=state.step + 1)
        return {**channels_of(state), "unpacked": state}

    return node


def _route(channels: Channels) -> str:
    return channels["route"]
