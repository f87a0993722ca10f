"""A turn of the chat on the terminal: panels from tool results, and the model's words behind a margin."""

import typer
from pydantic_core import to_json

from embodied_ai_architect.analysis.check import CheckResult
from embodied_ai_architect.analysis.result import AnalysisResult
from embodied_ai_architect.base.records import Record
from embodied_ai_architect.chat.events import Event, Text, ToolCall, ToolError, ToolResult, Withheld
from embodied_ai_architect.cli import terminal
from embodied_ai_architect.cli.assessment import show_scorecard
from embodied_ai_architect.cli.check import show_check
from embodied_ai_architect.cli.rank import show_ranking
from embodied_ai_architect.cli.results import show_points, show_results
from embodied_ai_architect.cli.run_view import show_run
from embodied_ai_architect.design.result import DesignRun
from embodied_ai_architect.qualification.result import Qualification
from embodied_ai_architect.tools.feasibility import Feasibility, Ranking
from embodied_ai_architect.tools.goals import GoalReport
from embodied_ai_architect.tools.runs import RunReport

_MARGIN = "| "


def show_event(event: Event) -> None:
    """Draw one step of a turn."""
    match event:
        case Text(text=text) if text.strip():
            terminal.say(text.strip(), margin=_MARGIN)
        case ToolResult(result=result):
            _show_panel(result)
        case ToolCall(tool=tool, arguments=arguments):
            given = ", ".join(f"{name}={to_json(value).decode()}" for name, value in arguments.items())
            terminal.say(f"> {' '.join(f'{tool}({given})'.split())}")
        case ToolError(tool=tool, message=message):
            terminal.say(f"> {' '.join(f'{tool} failed: {message}'.split())}")
        case Withheld(reason=reason):
            terminal.say(f"The model's reply is withheld from here on: {reason}.")


def _show_panel(result: Record) -> None:
    match result:
        case AnalysisResult():
            show_results({result.metric.name: result})
        case Feasibility(source=CheckResult() as checked):
            show_check(checked, verbose=False)
        case Ranking(source=list() as ranked):
            show_ranking(ranked)
            terminal.say(result.summary)
        case RunReport(source=DesignRun() as run):
            show_run(run)
            show_points("The spec that it rests on", result.spec)
        case GoalReport(source=Qualification() as qualification):
            terminal.say("The goal is qualified." if result.qualified else "The goal is not qualified yet.")
            show_scorecard(qualification)
            show_points("Open questions", qualification.next_questions)
            show_points("Warnings", result.warnings)
            show_points("Assumptions that are not applied", result.assumptions)
            if result.command:
                terminal.say("\nTo accept them, run:")
                typer.echo(terminal.printable(result.command))
        case _:
            return
    terminal.say()
