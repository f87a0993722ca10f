"""What a reviewer would raise about a design, even one that passes."""

from collections.abc import Iterator
from typing import Literal

from embodied_ai_architect.analysis.assessment import Assessment
from embodied_ai_architect.analysis.design import Design
from embodied_ai_architect.analysis.result import number
from embodied_ai_architect.base.records import Record
from embodied_ai_architect.design.spaces import assumed_floors
from embodied_ai_architect.specs.constraints import DesignConstraints

THIN_MARGIN = 0.1  # assumed: what software updates and a warm enclosure usually take


class Finding(Record):
    """One thing to look into before buying."""

    kind: Literal["thin_margin", "assumption", "single_point_of_failure", "work"]
    text: str


def criticize(design: Design, assessment: Assessment, constraints: DesignConstraints) -> tuple[Finding, ...]:
    """Thin margins, assumptions that the verdict rests on, single points of failure, and work still to do."""
    return (
        *(Finding(kind="thin_margin", text=text) for text in _thin_margins(assessment)),
        *(Finding(kind="assumption", text=text) for text in _assumptions(assessment, constraints)),
        *(
            Finding(kind="single_point_of_failure", text=text)
            for text in _single_points(assessment, constraints)
        ),
        *(Finding(kind="work", text=text) for text in _work(design)),
    )


def _thin_margins(assessment: Assessment) -> Iterator[str]:
    # The lens is chosen to meet the pixel count narrowly.
    for result in (result for name, result in assessment.results.items() if name != "pixels_on_target"):
        metric = result.metric
        worst = metric.high if metric.bound == "max" else metric.low
        if (
            result.verdict == "PASS"
            and worst
            and metric.required
            and abs(worst / metric.required - 1) < THIN_MARGIN
        ):
            yield (
                f"The {metric.name} may reach {number(worst)} {metric.unit}, "
                f"within {THIN_MARGIN:.0%} of its limit of {number(metric.required)}."
            )


def _assumptions(assessment: Assessment, constraints: DesignConstraints) -> Iterator[str]:
    deciding = [result.metric for result in assessment.results.values() if result.metric.required is not None]
    for basis, meaning in (
        ("assumed", "assumed figures"),
        ("datasheet", "figures carried over from similar hardware"),
    ):
        if names := [
            metric.name for metric in deciding if metric.basis == basis and metric.low != metric.high
        ]:
            yield f"The verdict on {', '.join(dict.fromkeys(names))} rests on {meaning}; measure first."
    if constraints.objective == "cost" and assessment.results["cost"].metric.basis == "assumed":
        yield "The hardware was chosen on an assumed price; get a quote."
    for stage, floor in assumed_floors(constraints):
        yield f"An accuracy floor of {floor:g} points was assumed for {stage}."


def _single_points(assessment: Assessment, constraints: DesignConstraints) -> Iterator[str]:
    if not constraints.safety_level:
        return
    under = f"Under {constraints.safety_level}"
    yield f"{under}, {assessment.design.hardware} is the only computer: add a watchdog outside it."
    if assessment.cameras == 1 and len(constraints.sensors) < 2:
        yield f"{under}, one camera is the only sensor: a blinded or failed one ends all perception."
    if assessment.design.networks:
        yield f"{under}, a neural network is not a rated safety function: back it with an independent one."


def _work(design: Design) -> Iterator[str]:
    for network in design.networks:
        if network.pruning:
            yield f"{network.model} must be pruned by {network.pruning:.0%} and retrained."
    if design.networks and design.precision == "int8":
        yield "INT8 needs calibration on images from the robot's own scenes."
    if design.soc:
        yield "A custom chip needs a compiler and drivers too, and is a matter of years."
