"""Listing and starting a run with 10,000 stored runs, against the same with 10."""

import shutil
import sqlite3
import statistics
import tempfile
from contextlib import closing
from pathlib import Path

from processes import BRANES, GOAL, run

FEW, MANY, REPEATS, TARGET = 10, 10_000, 7, 2.0


def seconds(home: Path, *arguments: str) -> float:
    """The wall time of one whole `branes design` process."""
    return run(home, *BRANES, "design", *arguments).wall_ms / 1000


def fill(home: Path, runs: int) -> None:
    """Copy the folder's one real run, with its episode, until there are this many."""
    ids = [(f"20260101-{number:010x}",) for number in range(runs - 1)]
    copies = {
        "runs.db": (
            "INSERT INTO runs SELECT ?, status, verdict, started, goal FROM runs WHERE rowid = 1",
            "INSERT INTO states SELECT ?, state FROM states WHERE rowid = 1",
        ),
        "experience.db": (
            "INSERT INTO episodes SELECT ?1, use_case, ?1, score, episode FROM episodes WHERE rowid = 1",
        ),
    }
    for name, statements in copies.items():
        with closing(sqlite3.connect(home / name)) as database, database:
            for statement in statements:
                database.executemany(statement, ids)
    checkpoints = next((home / "runs").glob("*.db"))
    for (run_id,) in ids:
        checkpoints.with_stem(run_id).hardlink_to(checkpoints)
        checkpoints.with_name(f"{run_id}.lock").touch()


def main() -> None:
    """Print the median time of each command in both folders, and their ratio."""
    with tempfile.TemporaryDirectory() as folder:
        few, many = Path(folder, "few"), Path(folder, "many")
        seconds(few, "run", GOAL.format(watts=15))
        shutil.copytree(few, many)
        fill(few, FEW)
        fill(many, MANY)
        commands = {
            "design list": lambda repeat: ("list",),
            "design list --json": lambda repeat: ("list", "--json"),
            "design run": lambda repeat: ("run", GOAL.format(watts=16 + repeat)),
        }
        print(f"{'':20}{f'{FEW} runs':>10}{f'{MANY:,} runs':>14}   ratio (target: at most {TARGET:g})")
        for name, arguments in commands.items():
            # In turns, so that a busy machine slows both alike.
            pairs = [[seconds(home, *arguments(repeat)) for home in (few, many)] for repeat in range(REPEATS)]
            small, large = map(statistics.median, zip(*pairs, strict=True))
            print(f"{name:20}{small:9.3f}s{large:13.3f}s   {large / small:.2f}")


if __name__ == "__main__":
    main()
