"""Results and stages as terminal tables."""

from collections.abc import Mapping

from embodied_ai_architect.analysis.assessment import Assessment
from embodied_ai_architect.analysis.result import AnalysisResult, number
from embodied_ai_architect.cli import terminal


def show_results(results: Mapping[str, AnalysisResult], *, evidence: bool = False) -> None:
    """A line for each dimension, those with a limit first; and the evidence for each, if asked."""
    ordered = sorted(results.items(), key=lambda item: item[1].metric.required is None)
    rows = [
        (
            "" if result.metric.required is None else result.verdict,
            dimension.replace("_", " "),
            result.metric.figure,
            result.metric.limit,
            result.metric.basis or "",
        )
        for dimension, result in ordered
    ]
    terminal.table(("", "", "estimate (90% range)", "limit", "basis"), rows)
    if evidence:
        terminal.heading("Evidence")
        for dimension, result in ordered:
            terminal.say(
                f"- {dimension.replace('_', ' ')} ({result.confidence} confidence): {result.evidence}"
            )


def show_stages(assessment: Assessment) -> None:
    """Where each stage runs, and how busy that leaves the units."""
    rows = [
        (
            stage.name,
            stage.unit,
            (f"{stage.streams} x " if stage.streams > 1 else "")
            + (f"{stage.rate_hz:g} Hz" if stage.rate_hz else ""),
            f"{number(stage.latency_ms)} ms" if stage.latency_ms else "cannot run",
            stage.runs
            + (f", {stage.hfov_deg:g} degree lens" if stage.hfov_deg else "")
            + (f"; network alone {number(stage.network_ms)} ms" if stage.network_ms else ""),
        )
        for stage in assessment.stages
    ]
    terminal.table(("stage", "unit", "rate", "one run", ""), rows)
    loads = sorted(assessment.loads.items(), key=lambda item: -item[1])
    if loads:
        terminal.say("Load: " + ", ".join(f"{unit.replace('_', ' ')} {load:.0%}" for unit, load in loads))


def show_points(title: str, points: tuple[str, ...] | list[str]) -> None:
    """A heading over a list, if there is anything to list."""
    if points:
        terminal.heading(title)
        terminal.say("\n".join(f"- {point}" for point in points))
