"""Timing whole processes, for the other benchmarks."""

import os
import subprocess
import sys
import time
from collections.abc import Callable, Mapping
from pathlib import Path
from statistics import median
from typing import NamedTuple

BRANES = ("-m", "embodied_ai_architect")
GOAL = (
    "Multirotor delivery drone, 2 kg payload. Obstacle avoidance: 30 cm objects at 5 m, 90% recall. "
    "Feeds the flight controller at 50 Hz. Compute under {watts} W."
)
_ANSWERS = (0, 1, 3, 4)


class Cost(NamedTuple):
    """Of one process."""

    wall_ms: float
    peak_mb: float


def run(home: Path, *arguments: object) -> Cost:
    """Run Python with these arguments, with bytecode kept as in an installed package."""
    environment = os.environ | {"BRANES_HOME": str(home), "PYTHONDONTWRITEBYTECODE": ""}
    started = time.perf_counter()
    process = subprocess.Popen(
        [sys.executable, *map(str, arguments)],
        env=environment,
        stdin=subprocess.DEVNULL,
        stdout=subprocess.DEVNULL,
        stderr=subprocess.DEVNULL,
    )
    _, status, usage = os.wait4(process.pid, 0)
    if os.waitstatus_to_exitcode(status) not in _ANSWERS:
        sys.exit(f"Failed: {arguments}")
    return Cost(1000 * (time.perf_counter() - started), usage.ru_maxrss / 1024)


def in_turns(jobs: Mapping[str, Callable[[int], Cost]], repeats: int) -> dict[str, Cost]:
    """Each job's median, after a round to warm up. They take turns, so that a busy spell slows all alike."""
    rounds = [{name: job(repeat) for name, job in jobs.items()} for repeat in range(repeats + 1)][1:]
    return {name: Cost(*map(median, zip(*(each[name] for each in rounds), strict=True))) for name in jobs}
