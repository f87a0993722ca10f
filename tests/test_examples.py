import re
import subprocess
import sys
from pathlib import Path

EXAMPLES = Path(__file__).parents[1] / "examples"


def output_of(name):
    return subprocess.run(
        [sys.executable, EXAMPLES / name], capture_output=True, text=True, check=True
    ).stdout


def test_one_pass_misses_the_power_budget(home):
    assert output_of("demo_soc_designer.py").splitlines()[-1].startswith("FAIL on energy")


def test_the_optimizer_takes_that_design_to_a_pass(home):
    output = output_of("demo_soc_optimizer.py")
    steps = re.findall(r"^\d+  (\w+) +([\d.]+) W", output, re.MULTILINE)
    assert (steps[0][0], steps[-1][0]) == ("FAIL", "PASS")
    assert float(steps[0][1]) > 5 > float(steps[-1][1])
    assert len(steps) <= 10
