"""`branes check`."""

from typing import Annotated, Unpack

import typer

from embodied_ai_architect.analysis.check import CheckResult, check_feasibility
from embodied_ai_architect.analysis.query import Query
from embodied_ai_architect.base.errors import NeedsAnswer
from embodied_ai_architect.cli import terminal
from embodied_ai_architect.cli.options import Json, NoInput, Report, new_app
from embodied_ai_architect.cli.query_flags import with_query_flags
from embodied_ai_architect.cli.results import show_points, show_results, show_stages
from embodied_ai_architect.report import wording

app = new_app()


@app.command()
@with_query_flags
def check(
    question: Annotated[str | None, typer.Argument(help="In plain words. Flags win over it.")] = None,
    hardware: Annotated[str | None, typer.Option(metavar="ID", help="A device id or alias.")] = None,
    verbose: Annotated[bool, typer.Option("--verbose", "-v", help="Show the evidence too.")] = False,
    report: Report = None,
    as_json: Json = False,
    _no_input: NoInput = False,
    **query: Unpack[Query],
) -> None:
    """Can this model run on this device, within these limits?"""
    result = check_feasibility(question, hardware=hardware, **query)
    if report and result.assessment:
        from embodied_ai_architect.report.page import write_report

        write_report(result, report)
    if as_json:
        terminal.emit_json(result)
    else:
        show_check(result, verbose)
    raise terminal.exit_with(result.verdict) if result.assessment else typer.Exit(NeedsAnswer.exit_status)


def show_check(result: CheckResult, verbose: bool) -> None:
    """The verdict, the figures, the stages and what would pass."""
    if result.assessment is None:
        terminal.say(result.summary)
        return
    terminal.say(result.summary, bold=True)
    terminal.say(wording.checked_design(result, result.assessment) + "\n")
    show_results(result.results, evidence=verbose)
    terminal.say()
    show_stages(result.assessment)
    show_points(wording.WOULD_PASS, [suggestion.text for suggestion in result.suggestions])
    show_points(wording.TO_VERIFY, () if result.verdict == "PASS" else result.assessment.to_verify)
    show_points(wording.NOTES, result.notes)
