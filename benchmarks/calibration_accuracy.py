"""How well a calibrated device predicts catalogue networks that calibration never ran.

    python benchmarks/calibration_accuracy.py [FOLDER]

It runs `branes calibrate` in an empty data folder, takes the estimates from `branes estimate`, and only then
times the networks (the median run). FOLDER holds their graphs as ID.onnx; without it the package's own are
used. The exit status is 1 if a target is missed. Run it on an idle machine.
"""

import argparse
import csv
import os
import random
import statistics
import subprocess
import sys
import tempfile
import time
from pathlib import Path

from embodied_ai_architect.calibration import graphs, machine, stopwatch
from embodied_ai_architect.knowledge.model import Model
from embodied_ai_architect.knowledge.networks import load_network
from embodied_ai_architect.knowledge.store import catalogue

MOST_MEDIAN_ERROR, CLOSE, LEAST_SHARE_CLOSE, MOST_SECONDS = 0.08, 0.15, 0.8, 300
PASSES = 5


def branes(*arguments: str, stdin: str = "") -> str:
    command = [sys.executable, "-m", "embodied_ai_architect", *arguments]
    return subprocess.run(command, input=stdin, stdout=subprocess.PIPE, text=True, check=True).stdout


def measure(ids: list[str], folder: Path | None, threads: int) -> list[stopwatch.Times]:
    """Each network's runs, taken in several passes over them all."""
    times = dict.fromkeys(ids, stopwatch.Times())
    for model in ids * PASSES:
        graph = graphs.read_graph(folder / f"{model}.onnx") if folder else graphs.catalogue_graph(model)
        content, setting = graphs.with_random_weights(graph), stopwatch.Setting(threads)
        times[model] = times[model].joined(stopwatch.time_runs(content, load_network(model), setting, 0.2, 2))
    return list(times.values())


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawTextHelpFormatter)
    parser.add_argument("folder", type=Path, nargs="?")
    parser.add_argument("--networks", type=int, default=20, help="how many to draw from the catalogue")
    parser.add_argument("--seed", type=int, default=0, help="of the draw")
    parser.add_argument("--threads", type=int, default=machine.usable_cores())
    arguments = parser.parse_args()
    with tempfile.TemporaryDirectory() as home:
        os.environ["BRANES_HOME"] = home
        ids = sorted(random.Random(arguments.seed).sample(catalogue().ids(Model), arguments.networks))
        start = time.monotonic()
        print(branes("calibrate", "--id", "bench", "--threads", str(arguments.threads)))
        seconds = time.monotonic() - start
        cases = "model,hardware\n" + "".join(f"{model},bench\n" for model in ids)
        rows = list(csv.DictReader(branes("estimate", "-", stdin=cases).splitlines()))
        measured = measure(ids, arguments.folder, arguments.threads)

    print(f"{'network':28}{'measured ms':>12}{'estimate ms':>12}{'error':>8}")
    errors, held = [], []
    for row, times in zip(rows, measured, strict=True):
        measured_ms, note = statistics.median(times.best), "" if times.clear else "  disturbed"
        low, value, high = (float(row[f"inference_{end}ms"]) for end in ("low_", "", "high_"))
        errors.append(abs(value / measured_ms - 1))
        held.append(low <= measured_ms <= high)
        print(f"{row['model']:28}{measured_ms:12.2f}{value:12.2f}{value / measured_ms - 1:+8.1%}{note}")
    median, close = statistics.median(errors), statistics.mean(error <= CLOSE for error in errors)
    print(f"\n{machine.processor_name()}, {arguments.threads} thread(s), onnxruntime {stopwatch.VERSION}")
    print(f"Calibration took {seconds:.0f} s (target: at most {MOST_SECONDS})")
    print(f"Median error {median:.1%} (target: at most {MOST_MEDIAN_ERROR:.0%})")
    print(f"Within {CLOSE:.0%}: {close:.0%} (target: at least {LEAST_SHARE_CLOSE:.0%})")
    print(f"Within their 90% range: {statistics.mean(held):.0%}")
    return int(median > MOST_MEDIAN_ERROR or close < LEAST_SHARE_CLOSE or seconds > MOST_SECONDS)


if __name__ == "__main__":
    sys.exit(main())
