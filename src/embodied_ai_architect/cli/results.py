"""Results and stages as terminal tables."""

from collections.abc import Mapping

from embodied_ai_architect.analysis.assessment import Assessment
from embodied_ai_architect.analysis.result import AnalysisResult
from embodied_ai_architect.cli import terminal
from embodied_ai_architect.report import wording


def show_results(results: Mapping[str, AnalysisResult], *, evidence: bool = False) -> None:
    """A line for each dimension, those with a limit first; and the evidence for each, if asked."""
    ordered = wording.limits_first(results)
    rows = [
        (
            "" if result.metric.required is None else result.verdict,
            dimension,
            result.metric.figure,
            result.metric.limit,
            result.metric.basis or "",
        )
        for dimension, result in ordered
    ]
    terminal.table(("", "", wording.ESTIMATE, "limit", "basis"), rows)
    if evidence:
        terminal.heading(wording.EVIDENCE)
        for dimension, result in ordered:
            terminal.say(f"- {dimension} ({result.confidence} confidence): {result.evidence}")


def show_stages(assessment: Assessment) -> None:
    """Where each stage runs, and how busy that leaves the units."""
    terminal.table(*wording.stage_table(assessment))
    if assessment.loads:
        terminal.say(wording.load_line(assessment))


def show_points(title: str, points: tuple[str, ...] | list[str]) -> None:
    """A heading over a list, if there is anything to list."""
    if points:
        terminal.heading(title)
        terminal.say("\n".join(f"- {point}" for point in points))
