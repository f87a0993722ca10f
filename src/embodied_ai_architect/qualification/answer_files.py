"""Answers in a YAML file: a script's, or those of an interrupted questionnaire."""

import hashlib
from collections.abc import Mapping
from pathlib import Path

from embodied_ai_architect.base.errors import InputError
from embodied_ai_architect.base.files import home, write_file
from embodied_ai_architect.base.validation import snake_case
from embodied_ai_architect.base.yaml_files import read_yaml, to_yaml
from embodied_ai_architect.specs.system import Subsystems

FORMAT = 1


def read_answers(path: Path) -> dict[str, object]:
    """The answers by question id. Fields of the spec may be nested under their section, as in a spec."""
    data = read_yaml(path)
    if not isinstance(data, dict | None):
        raise InputError(f"{path}: expected `question: answer` lines, not {data!r:.60}.")
    answers: dict[str, object] = {}
    for key, answer in (data or {}).items():
        if isinstance(answer, dict) and snake_case(str(key)) in Subsystems.model_fields:
            answers |= {f"{snake_case(str(key))}.{field}": value for field, value in answer.items()}
        else:
            answers[str(key)] = answer
    if answers.pop("format", FORMAT) != FORMAT:
        raise InputError(f"{path}: this version reads answers of format {FORMAT} only.")
    return answers


def write_answers(path: Path, answers: Mapping[str, object]) -> None:
    """Store answers so that `read_answers` gives them back."""
    write_file(path, to_yaml({"format": FORMAT, **answers}))


def progress_file(goal: str) -> Path:
    """Where the answers for a goal are kept until its questionnaire ends."""
    return home() / "answers" / f"{hashlib.sha256(goal.encode(errors='replace')).hexdigest()[:16]}.yaml"
