"""`branes check` and `branes rank` as whole processes, against a bare import of the libraries under them.

Each is timed with the shipped catalogue, and with one ten times the size. Times are CPU times, with
bytecode and the compiled catalogue in place, as on every run but the first.
"""

import os
import re
import resource
import shutil
import subprocess
import sys
import tempfile
import time
from pathlib import Path
from statistics import median

from embodied_ai_architect.knowledge.store import PACKAGE_DATA

TARGETS = {1: 1.5, 10: 3.0}  # by the catalogue's size
REPEATS = 15
_SETTLED_S = 2.1  # a newer file is read again at every run
# Rich and pydantic load next to nothing until they are used, so the import is timed in both senses.
_BASELINES = {
    "import, names only": "import typer, rich, numpy, pydantic",
    "import, ready for use": "import typer, rich.console, rich.table, numpy; from pydantic import BaseModel",
}
_BRANES = ["-m", "embodied_ai_architect"]
_COMMANDS = {
    "check that passes": ["check", "--model", "yolov8s", "--hardware", "rk3588", "--fps", "20"],
    "check that fails": ["check", "--model", "yolov8s", "--hardware", "jetson-nano", "--fps", "20"],
    "check of a question": ["check", "Can YOLOv8s run on Jetson Nano for drone obstacle avoidance?"],
    "rank": ["rank", "--model", "yolov8s", "--fps", "30"],
    "rank, use case": ["rank", "--use-case", "drone_obstacle_avoidance"],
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


def cpu_ms(arguments: list[str], environment: dict[str, str]) -> float:
    """Of one Python process that must end with a verdict."""
    before = resource.getrusage(resource.RUSAGE_CHILDREN)
    done = subprocess.run([sys.executable, *arguments], env=environment, capture_output=True, text=True)
    after = resource.getrusage(resource.RUSAGE_CHILDREN)
    if done.returncode not in (0, 1, 4) or done.stderr:
        sys.exit(f"{arguments} failed: {done.stdout}{done.stderr}")
    return 1000 * (after.ru_utime + after.ru_stime - before.ru_utime - before.ru_stime)


def measure(folder: Path, times: int) -> dict[str, float]:
    """The median of each command. They take turns, so that a busy spell slows all alike."""
    home = folder / f"home{times}"
    enlarge(home, times)
    time.sleep(_SETTLED_S)
    environment = os.environ | {
        "BRANES_HOME": str(home),
        "PYTHONPYCACHEPREFIX": str(folder / "bytecode"),
        "PYTHONDONTWRITEBYTECODE": "",
        "OPENBLAS_NUM_THREADS": "1",  # as branes sets it; otherwise the bare import would be slower
    }
    runs = {name: ["-c", code] for name, code in _BASELINES.items()}
    runs |= {name: _BRANES + command for name, command in _COMMANDS.items()}
    rounds = [{name: cpu_ms(run, environment) for name, run in runs.items()} for _ in range(REPEATS + 1)]
    return {name: median(timed[name] for timed in rounds[1:]) for name in runs}


def main() -> None:
    print(
        f"| Catalogue | Command | CPU ms | {' | '.join(f'Against {name}' for name in _BASELINES)} | Target |"
    )
    print("|---" * (4 + len(_BASELINES)) + "|")
    with tempfile.TemporaryDirectory() as folder:
        for times, target in TARGETS.items():
            medians = measure(Path(folder), times)
            for name, ms in medians.items():
                ratios = " | ".join(f"{ms / medians[baseline]:.2f}" for baseline in _BASELINES)
                print(f"| {times}x | {name} | {ms:.0f} | {ratios} | {target if name in _COMMANDS else ''} |")


if __name__ == "__main__":
    main()
