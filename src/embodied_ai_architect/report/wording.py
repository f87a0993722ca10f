"""What the terminal and the page both say about an assessed design."""

from collections.abc import Mapping, Sequence
from typing import NamedTuple

from embodied_ai_architect.analysis.assessment import Assessment
from embodied_ai_architect.analysis.check import CheckResult
from embodied_ai_architect.analysis.result import AnalysisResult, number

ESTIMATE = "estimate (90% range)"
EVIDENCE = "Evidence"
NOTES = "Notes"
STAGES = "Stages"
TO_VERIFY = "To verify by test"
WOULD_PASS = "What would pass"


class Table(NamedTuple):
    """Cells of text under a header."""

    header: Sequence[str]
    rows: Sequence[Sequence[str]]


def limits_first(results: Mapping[str, AnalysisResult]) -> list[tuple[str, AnalysisResult]]:
    """Each result under its dimension's name in words, those with a limit first."""
    ordered = sorted(results.items(), key=lambda item: item[1].metric.required is None)
    return [(dimension.replace("_", " "), result) for dimension, result in ordered]


def checked_design(result: CheckResult, assessment: Assessment) -> str:
    """What a check judged, in one line."""
    return assessment.design.label + (f", for {result.use_case}" if result.use_case else "")


def stage_table(assessment: Assessment) -> Table:
    """Where each stage runs."""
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
    return Table(("stage", "unit", "rate", "one run", ""), rows)


def busiest_first(assessment: Assessment) -> list[tuple[str, float]]:
    """The load on each unit, under its name in words."""
    loads = sorted(assessment.loads.items(), key=lambda item: -item[1])
    return [(unit.replace("_", " "), load) for unit, load in loads]


def load_line(assessment: Assessment) -> str:
    """As in "Load: npu 21%, cpu 8%"."""
    return "Load: " + ", ".join(f"{unit} {load:.0%}" for unit, load in busiest_first(assessment))


def value(figure: float | None) -> str:
    """A number that may not be known."""
    return "unknown" if figure is None else number(figure)
