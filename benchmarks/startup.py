"""Commands as whole processes, against a bare import of the libraries under them.

Each is timed with the shipped catalogue, and with one ten times the size.
"""

import re
import shutil
import tempfile
import time
from pathlib import Path

from processes import BRANES, GOAL, in_turns, run

from embodied_ai_architect.knowledge.store import PACKAGE_DATA

REPEATS = 15
_SETTLED_S = 2.1  # a newer file is read again at every run
_FRONT = "import typer, rich"
_ANALYSIS = "import typer, rich, numpy, pydantic"
_LOOP = "import langgraph.graph, langgraph.checkpoint.sqlite"
# Each command with its baseline, and its target for the shipped catalogue and for the larger one.
_COMMANDS = {
    "--help": (["--help"], _FRONT, 1.5, 1.5),
    "check, passing": (
        ["check", "--model", "yolov8s", "--hardware", "rk3588", "--fps", "20"],
        _ANALYSIS,
        1.5,
        3,
    ),
    "check, failing": (
        ["check", "--model", "yolov8s", "--hardware", "jetson-nano", "--fps", "20"],
        _ANALYSIS,
        1.5,
        3,
    ),
    "check, a question": (
        ["check", "Can YOLOv8s run on Jetson Nano for drone obstacle avoidance?"],
        _ANALYSIS,
        1.5,
        3,
    ),
    "rank": (["rank", "--model", "yolov8s", "--fps", "30"], _ANALYSIS, 1.5, 3),
    "design run": (["design", "run", GOAL], _LOOP, 1.35, None),
}


def enlarge(home: Path, times: int) -> None:
    """Give the user copies of every device, model, sensor and use case, under names of their own."""
    for folder in ("devices", "models", "sensors", "usecases"):
        (home / folder).mkdir(parents=True)
        for file in (PACKAGE_DATA / folder).glob("*.yaml"):
            body = re.sub(r"(?m)^(id|name|aliases):.*\n(?: .*\n)*", "", file.read_text(encoding="utf-8"))
            for copy in range(1, times):
                name = f"copy{copy}-{file.stem}"
                aliases = ", ".join(f"{name} {kind}" for kind in ("kit", "board", "module"))
                (home / folder / f"{name}.yaml").write_text(f"aliases: [{aliases}]\n{body}", encoding="utf-8")
                if folder == "models":
                    (home / "tables").mkdir(exist_ok=True)
                    shutil.copy(
                        PACKAGE_DATA / "tables" / f"{file.stem}.table", home / "tables" / f"{name}.table"
                    )


def measure(home: Path) -> dict[str, float]:
    """The milliseconds of each command and baseline. Each goal is new, so that no episode is reused."""

    def job(arguments: list[str]):
        return lambda repeat: run(home, *(each.format(watts=15 + repeat) for each in arguments))

    jobs = {code: job(["-c", code]) for code in (_FRONT, _ANALYSIS, _LOOP)}
    jobs |= {name: job([*BRANES, *arguments]) for name, (arguments, *_) in _COMMANDS.items()}
    return {name: cost.wall_ms for name, cost in in_turns(jobs, REPEATS).items()}


def main() -> None:
    """Print a Markdown table."""
    with tempfile.TemporaryDirectory() as folder:
        enlarge(Path(folder, "large"), 10)
        time.sleep(_SETTLED_S)
        sizes = [measure(Path(folder, name)) for name in ("shipped", "large")]
    print("| Command | Baseline | Shipped catalogue | Target | Ten times the size | Target |")
    print("| --- " * 6 + "|")
    for name, (_, baseline, *targets) in _COMMANDS.items():
        cells = [
            f"{ms[name]:.0f} ms, {ms[name] / ms[baseline]:.2f}x | {f'{target:g}x' if target else ''}"
            for ms, target in zip(sizes, targets, strict=True)
        ]
        print(f"| `{name}` | `{baseline}`: {sizes[0][baseline]:.0f} ms | {' | '.join(cells)} |")


if __name__ == "__main__":
    main()
