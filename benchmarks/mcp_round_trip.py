"""Round trips of the official MCP client to a server process: each tool against an empty one."""

import os
import sys
import tempfile
import time
from collections.abc import Callable
from statistics import median
from typing import Any

import anyio
from mcp import Client, StdioServerParameters
from processes import GOAL

REPEATS, OTHER_REPEATS, TARGET = 200, 5, 2.0
CASE = {"model": "yolov8s", "hardware": "jetson-nano"}

Calls = dict[str, tuple[str, Callable[[int], dict[str, Any]]]]

LATENCY: Calls = {
    "empty tool": ("empty", lambda n: {}),
    "analyze_latency, warm: asked before": ("analyze_latency", lambda n: CASE | {"target_ms": 33}),
    "analyze_latency, a new limit that is met": ("analyze_latency", lambda n: CASE | {"target_ms": 500 + n}),
    "analyze_latency, a new limit that is missed": (
        "analyze_latency",
        lambda n: CASE | {"target_ms": 30 + n / 100},
    ),
}


def serve() -> None:
    """The real server, with one more tool."""
    from embodied_ai_architect.base.records import Record
    from embodied_ai_architect.mcp import server
    from embodied_ai_architect.tools.definition import Tool
    from embodied_ai_architect.tools.registry import Registry, default_registry
    from embodied_ai_architect.tools.session import Session

    @Tool
    def empty() -> Record:
        """Do nothing."""
        return Record()

    server.serve(Registry([*default_registry(), empty]), Session())


def other_calls(run_id: str) -> Calls:
    """A call of every other tool but `resume_run`, whose time is that of the steps that are left."""
    question = "Can YOLOv8s run on Jetson Nano for drone obstacle avoidance?"
    arguments: dict[str, Callable[[int], dict[str, Any]]] = {
        "analyze_energy": lambda n: CASE | {"power_budget": 20 + n},
        "analyze_memory": lambda n: CASE | {"memory_limit": 4000 + n},
        "analyze_accuracy": lambda n: {"model": "yolov8s", "threshold": 30 + n},
        "analyze_cost": lambda n: CASE | {"budget": 500 + n},
        "check_feasibility": lambda n: {"question": question},
        "rank_hardware": lambda n: {"model": "yolov8s", "fps": 30 + n},
        "get_hardware_spec": lambda n: {"hardware": "jetson-nano"},
        "get_usecase_requirements": lambda n: {"use_case": "drone_obstacle_avoidance"},
        "find_similar_usecases": lambda n: {"description": "a robot that moves pallets"},
        "decompose_mission": lambda n: {"mission": question},
        "qualify_goal": lambda n: {"goal": "drone perception SoC"},
        "refine_goal": lambda n: {"goal_id": "drone perception SoC", "answers": {"power": 5 + n}},
        "design_soc": lambda n: {"goal": GOAL.format(watts=16 + n)},
        "read_run": lambda n: {"run_id": run_id},
        "recent_runs": lambda n: {},
    }
    return {name: (name, make) for name, make in arguments.items()}


async def in_turns(client: Client, calls: Calls, repeats: int) -> dict[str, float]:
    """Each call's median in ms, after a round to warm up. They take turns, so that a busy spell slows all."""
    times: dict[str, list[float]] = {label: [] for label in calls}
    for repeat in range(repeats + 1):
        for label, (name, arguments) in calls.items():
            started = time.perf_counter()
            result = await client.call_tool(name, arguments(repeat))
            times[label].append(1000 * (time.perf_counter() - started))
            if result.is_error:
                sys.exit(f"Failed: {label}: {result.content}")
    return {label: median(each[1:]) for label, each in times.items()}


async def measure(home: str) -> None:
    """Print the medians."""
    environment = os.environ | {"BRANES_HOME": home, "OPENBLAS_NUM_THREADS": "1"}
    command = StdioServerParameters(command=sys.executable, args=[__file__, "serve"], env=environment)
    async with Client(command) as client:
        latency = await in_turns(client, LATENCY, REPEATS)
        empty_ms = latency.pop("empty tool")
        print(f"{'empty tool':48}{empty_ms:8.2f} ms")
        for label, ms in latency.items():
            print(f"{label:48}{ms:8.2f} ms  {ms / empty_ms:4.1f} times (target: at most {TARGET:g})")
        run = await client.call_tool("design_soc", {"goal": GOAL.format(watts=15)})
        others = await in_turns(client, other_calls(run.structured_content["run_id"]), OTHER_REPEATS)
        for label, ms in others.items():
            print(f"{label:48}{ms:8.2f} ms")


if __name__ == "__main__":
    if sys.argv[1:] == ["serve"]:
        serve()
    else:
        with tempfile.TemporaryDirectory() as folder:
            anyio.run(measure, folder)
