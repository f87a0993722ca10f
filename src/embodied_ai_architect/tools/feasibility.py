"""Tools that judge a whole frame: on one device, or on all."""

from collections import Counter
from collections.abc import Mapping
from typing import Annotated

from pydantic import Field

from embodied_ai_architect.analysis import check, rank
from embodied_ai_architect.analysis.result import AnalysisResult, Verdict
from embodied_ai_architect.base.records import Record
from embodied_ai_architect.tools.arguments import (
    AnyHardware,
    AnyModel,
    Dollars,
    Fps,
    Milliseconds,
    Size,
    UseCase,
    Watts,
)
from embodied_ai_architect.tools.definition import Brief, Tool

_LISTED = 8


class Judgement(Brief):
    """A design against its limits."""

    verdict: Verdict
    summary: str
    design: str | None = None
    results: dict[str, AnalysisResult] = Field({}, description="The dimensions that have a limit.")
    figures: tuple[str, ...] = Field((), description="The others, each with its 90% range.")
    to_verify: tuple[str, ...] = Field((), description="Targets that only a test can settle.")
    suggestions: tuple[str, ...] = Field((), description="What would pass.")


class Feasibility(Judgement):
    """The answer; or, without a design, the question to put to the user."""

    candidates: dict[str, tuple[str, ...]] = Field({}, description="For an unclear model or hardware.")
    notes: tuple[str, ...] = ()


class RankedLine(Record):
    """One device in its best set-up."""

    verdict: Verdict
    hardware: str
    design: str | None
    limiting: str | None = Field(description="The limit that it comes nearest to, or misses by most.")
    in_production: bool
    figures: dict[str, str]


class Ranking(Brief):
    """The verdict is that of the first device."""

    verdict: Verdict
    summary: str
    devices: tuple[RankedLine, ...]


def limited(results: Mapping[str, AnalysisResult]) -> dict[str, AnalysisResult]:
    """The results that have a limit."""
    return {name: result for name, result in results.items() if result.metric.required is not None}


def figures(results: Mapping[str, AnalysisResult]) -> tuple[str, ...]:
    """A sentence for each result that has none."""
    return tuple(result.summary for result in results.values() if result.metric.required is None)


@Tool
def check_feasibility(
    question: Annotated[
        str | None, Field(description="The user's words, with any limits, cameras, input size or precision.")
    ] = None,
    model: AnyModel = None,
    hardware: AnyHardware = None,
    use_case: UseCase = None,
    max_latency_ms: Milliseconds = None,
    fps: Fps = None,
    max_power_w: Watts = None,
) -> Feasibility:
    """Can this network run on this device, within every limit? The other arguments win over `question`."""
    checked = check.check_feasibility(
        question,
        model=model,
        hardware=hardware,
        use_case=use_case,
        max_latency_ms=max_latency_ms,
        fps=fps,
        max_power_w=max_power_w,
    )
    assessment = checked.assessment
    return Feasibility(
        verdict=checked.verdict,
        summary=checked.summary,
        design=assessment.design.label if assessment else None,
        results=limited(checked.results),
        figures=figures(checked.results),
        to_verify=assessment.to_verify if assessment else (),
        suggestions=tuple(suggestion.text for suggestion in checked.suggestions),
        candidates=checked.candidates,
        notes=checked.notes,
        source=checked,
    )


@Tool
def rank_hardware(
    model: AnyModel = None,
    use_case: UseCase = None,
    max_latency_ms: Milliseconds = None,
    fps: Fps = None,
    max_power_w: Watts = None,
    max_cost_usd: Dollars = None,
    input_size: Size = None,
    streams: Annotated[int | None, Field(gt=0, description="The number of cameras.")] = None,
) -> Ranking:
    """The best devices for a network or a use case: passing ones first, cheapest first."""
    ranked = rank.rank_hardware(
        model=model,
        use_case=use_case,
        max_latency_ms=max_latency_ms,
        fps=fps,
        max_power_w=max_power_w,
        max_cost_usd=max_cost_usd,
        input_size=input_size,
        streams=streams,
    )
    counts = ", ".join(f"{count} {verdict}" for verdict, count in Counter(e.verdict for e in ranked).items())
    listed = ranked[:_LISTED]
    return Ranking(
        verdict=ranked[0].verdict,
        summary=f"Of {len(ranked)} devices: {counts}. These are the first {len(listed)}.",
        devices=tuple(map(_line, listed)),
        source=listed,
    )


def _line(entry: rank.RankedDevice) -> RankedLine:
    return RankedLine(
        verdict=entry.verdict,
        hardware=entry.hardware,
        design=entry.design.label if entry.design else None,
        limiting=entry.limiting,
        in_production=entry.in_production,
        figures={
            name: ", ".join(filter(None, (metric.figure, metric.basis, metric.limit)))
            for name, metric in entry.metrics.items()
        },
    )
