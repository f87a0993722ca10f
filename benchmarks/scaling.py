"""Every command that takes an input, and the Python API, on a small input and on one ten times the size."""

import os
import random
import tempfile
import time
from collections.abc import Callable
from functools import partial
from pathlib import Path
from statistics import median

from processes import BRANES, GOAL, Cost, in_turns, run

import embodied_ai_architect as branes
from embodied_ai_architect.knowledge.device import Device
from embodied_ai_architect.knowledge.model import Model
from embodied_ai_architect.knowledge.store import catalogue

REPEATS = 3
ROWS = 10_000
_DETECTORS = (
    "yolov8n",
    "yolo11n",
    "yolo26n",
    "yolov10n",
    "yolov5nu",
    "yolov8s",
    "yolo11s",
    "yolo26s",
    "yolov10s",
    "yolov5su",
)
_GRAPHS = Path(__file__).parents[1] / "tests" / "fixtures" / "onnx"
_PADDING = " The site has trees, fences and parked vans, and the customer wants a quiet approach."


def cases(count: int) -> list[branes.Case]:
    """Different rows, over every model and device and many sizes."""
    draw, sides = random.Random(0), range(96, 1281, 32)
    models, devices = catalogue().ids(Model), catalogue().ids(Device)
    rows: dict[branes.Case, None] = {}
    while len(rows) < count:
        rows[
            branes.Case(
                draw.choice(models), draw.choice(devices), height=draw.choice(sides), width=draw.choice(sides)
            )
        ] = None
    return list(rows)


def goal(times: int, repeat: int = 0) -> str:
    """The same demands in a text that is `times` as long."""
    return GOAL.format(watts=15 + repeat) + _PADDING * 2 * (times - 1)


def commands(folder: Path, times: int) -> dict[str, list[object]]:
    """By name and what grows: the arguments."""
    table = folder / f"cases{times}.csv"
    lines = (f"{case.model},{case.hardware},{case.height},{case.width}\n" for case in cases(ROWS * times))
    table.write_text("model,hardware,height,width\n" + "".join(lines), encoding="utf-8")
    models = [part for model in _DETECTORS[:times] for part in ("--model", model)]
    graph = (
        ["yolov8n_dynamic.onnx", "--input-shape", "images=1x3x640x640"]
        if times > 1
        else ["resnet18_dedup.onnx"]
    )
    chip = ["--macs", 1024, "--sram-kb", 512, "--clock-mhz", 800, "--dram-gbs", 10, "--node-nm", 16]
    robot = ["design", "run", f"{goal(1)} It has {times} cameras.", "--no-experience"]
    words = " ".join(["warehouse robot that avoids people"] * times)
    return {
        "`check`, 1 or 10 models": ["check", *models, "--hardware", "hailo-8", "--fps", 30],
        "`check --report`, 1 or 10 models": [
            "check",
            *models,
            "--hardware",
            "hailo-8",
            "--report",
            folder / "r.html",
        ],
        "`rank`, 1 or 10 models": ["rank", *models, "--fps", 30],
        f"`estimate`, {ROWS:,} or {10 * ROWS:,} rows": ["estimate", table],
        "`design qualify`, length of the goal": ["design", "qualify", goal(times)],
        "`design run`, 1 or 10 cameras": robot,
        "`design run --report`, 1 or 10 cameras": [*robot, "--report", folder / "r.html"],
        "`design list`, `--limit` 10 or 100": ["design", "list", "--limit", 10 * times],
        "`experience list`": ["experience", "list"],
        "`spec create`, length of the goal": ["spec", "create", f"spec{times}", goal(times)],
        "`soc estimate`, ResNet-18 or ResNet-152": [
            "soc",
            "estimate",
            "--model",
            "resnet152" if times > 1 else "resnet18",
            *chip,
        ],
        "`model inspect`, ResNet-18 or YOLOv8n": ["model", "inspect", _GRAPHS / graph[0], *graph[1:]],
        "`hardware list`": ["hardware", "list"],
        "`usecase search`, length of the text": ["usecase", "search", words],
    }


def calls(times: int) -> dict[str, Callable[[int], object]]:
    """By name and what grows: a call whose arguments differ in each repeat."""
    models, rows = _DETECTORS[:times], cases(ROWS * times)
    runner = branes.SoCDesignRunner(experience=False)
    return {
        "`analyze_latency`, 1 or 10 streams": lambda n: branes.analyze_latency(
            "yolo11n", "rk3588", 500 + n, streams=times
        ),
        "`check_feasibility`, 1 or 10 models": lambda n: branes.check_feasibility(
            model=models, hardware="hailo-8", fps=30 + n
        ),
        "`rank_hardware`, 1 or 10 models": lambda n: branes.rank_hardware(model=models, fps=30 + n),
        f"`estimate_rows`, {ROWS:,} or {10 * ROWS:,} rows": lambda n: branes.estimate_rows(rows),
        "`GoalQualifier.assess`, length of the goal": lambda n: branes.GoalQualifier().assess(goal(times, n)),
        "`SoCDesignRunner.run`, 1 or 10 cameras": lambda n: runner.run(
            f"{goal(1, n)} It has {times} cameras."
        ),
    }


def warm_ms(call: Callable[[int], object]) -> float:
    """The median, after a call to warm up."""
    times = []
    for repeat in range(REPEATS + 1):
        started = time.perf_counter()
        call(repeat)
        times.append(1000 * (time.perf_counter() - started))
    return median(times[1:])


def main() -> None:
    """Print a Markdown table."""
    with tempfile.TemporaryDirectory() as name:
        folder = Path(name)
        os.environ["BRANES_HOME"] = name
        small, large = (
            in_turns(
                {
                    name: partial(_job, folder, arguments)
                    for name, arguments in commands(folder, times).items()
                },
                REPEATS,
            )
            for times in (1, 10)
        )
        print("| Command or call, and what grows | Small | Ten times | Peak memory |\n" + "| --- " * 4 + "|")
        for name in small:
            times_ms = f"{small[name].wall_ms:.0f} ms | {large[name].wall_ms:.0f} ms"
            print(f"| {name} | {times_ms} | {large[name].peak_mb:.0f} MB |")
        for (name, one), ten in zip(calls(1).items(), calls(10).values(), strict=True):
            print(f"| {name} | {warm_ms(one):.1f} ms | {warm_ms(ten):.1f} ms | |")


def _job(home: Path, arguments: list[object], _repeat: int) -> Cost:
    return run(home, *BRANES, *arguments)


if __name__ == "__main__":
    main()
