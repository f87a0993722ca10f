"""Maintainers' commands, run from the project's folder: `refit` the shipped parameters, and `validate`."""

import argparse
from importlib import import_module

from embodied_ai_architect.base.files import write_file
from embodied_ai_architect.calibration.page import DOCS

# Modules of this package, each fitted on top of those before it. Every one has `section() -> str`, its part
# of the validation page, and one that fits something has `refit() -> None`.
PARTS = ("latency", "power", "stages", "kpu", "accuracy")

_INTRODUCTION = """# Validation

How far the estimates are from published measurements. `python -m embodied_ai_architect.calibration validate`
writes this page. An error is |estimate - measurement| / measurement."""


def main() -> None:
    """Run the command that the arguments name."""
    parser = argparse.ArgumentParser(prog="python -m embodied_ai_architect.calibration", description=__doc__)
    parser.add_argument("command", choices=("refit", "validate"))
    command = parser.parse_args().command
    parts = [import_module(f"{__package__}.{name}") for name in PARTS]
    if command == "refit":
        for part in parts:
            if hasattr(part, "refit"):
                part.refit()
                print(f"Refitted {part.__name__}.")
    else:
        page = DOCS / "validation.md"
        write_file(page, "\n\n".join([_INTRODUCTION, *(part.section().strip() for part in parts)]) + "\n")
        print(f"Wrote {page}.")


if __name__ == "__main__":
    main()
