"""`branes design qualify`, and the step from a goal to a spec that `design run` shares with it."""

from pathlib import Path
from typing import Annotated

import typer

from embodied_ai_architect.base.errors import InputError, NeedsAnswer
from embodied_ai_architect.cli import terminal
from embodied_ai_architect.cli.assessment import show_assessment
from embodied_ai_architect.cli.options import Json, NoInput, can_prompt
from embodied_ai_architect.qualification.result import Qualification
from embodied_ai_architect.qualification.tangibility import assess_tangibility
from embodied_ai_architect.specs.system import SystemSpec

__all__ = ["AcceptDefaults", "Answers", "qualify", "settle", "show_assessment"]

Answers = Annotated[
    Path | None,
    typer.Option("--answers", metavar="FILE", help="YAML or JSON: an answer for each question id."),
]
AcceptDefaults = Annotated[
    bool, typer.Option("--accept-defaults", help="Take the template's default for all but the platform.")
]


def qualify(
    goal: Annotated[str, typer.Argument(help="What the robot is and must do, in English.")] = "",
    answers: Answers = None,
    accept_defaults: AcceptDefaults = False,
    save: Annotated[
        str | None, typer.Option(metavar="NAME", help="Store the spec, if it is tangible.")
    ] = None,
    no_input: NoInput = False,
    as_json: Json = False,
) -> None:
    """Show what a goal says and lacks, and ask for the rest."""
    from embodied_ai_architect.specs.store import check_name, save_spec

    if save is not None:
        check_name(save)
    result = _qualified(goal, answers, accept_defaults, can_prompt(no_input or as_json))
    if save and result.qualified:
        terminal.warn(f"Saved as {save}, version {save_spec(save, result.spec)}.")
    elif save:
        terminal.warn("Nothing is saved, because the goal is not tangible yet.")
    _report(result, as_json)


def settle(
    goal: str | SystemSpec,
    *,
    answers_file: Path | None = None,
    accept_defaults: bool = False,
    no_input: bool = False,
    as_json: bool = False,
) -> SystemSpec:
    """The spec to design for. A vague goal leads to the questionnaire, or without a terminal to exit 3."""
    if isinstance(goal, SystemSpec) and not answers_file and assess_tangibility(goal).is_tangible:
        return goal
    result = _qualified(goal, answers_file, accept_defaults, can_prompt(no_input or as_json))
    if not result.qualified:
        _report(result, as_json)
    for warning in result.warnings:
        terminal.warn(f"Warning: {warning}")
    if result.unused_numbers:
        terminal.warn(f"Numbers not used: {', '.join(result.unused_numbers)}.")
    for question in result.next_questions:
        terminal.warn(f"Unclear: {question}")
    return result.spec


def _qualified(
    goal: str | SystemSpec, answers_file: Path | None, accept_defaults: bool, may_prompt: bool
) -> Qualification:
    from embodied_ai_architect.qualification.qualifier import GoalQualifier

    answers: dict[str, object] = {}
    if answers_file:
        from embodied_ai_architect.qualification.answer_files import read_answers

        answers = read_answers(answers_file)
        GoalQualifier().assess(goal)  # so that a fault in the goal is not put down to the file
    try:
        result = GoalQualifier().assess(goal, answers, accept_defaults=accept_defaults)
    except InputError as error:
        raise InputError(f"{answers_file}: {error}" if answers_file else str(error)) from error
    if result.qualified or not may_prompt:
        return result
    from embodied_ai_architect.cli.questionnaire import Questionnaire

    return Questionnaire(goal, answers, accept_defaults).run()


def _report(result: Qualification, as_json: bool) -> None:
    if as_json:
        terminal.emit_json(result)
    else:
        show_assessment(result)
    if not result.qualified:
        raise typer.Exit(NeedsAnswer.exit_status)
