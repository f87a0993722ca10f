"""A tool for each dimension."""

from typing import Annotated

from pydantic import Field

from embodied_ai_architect.analysis import dimensions
from embodied_ai_architect.analysis.result import AnalysisResult
from embodied_ai_architect.tools.arguments import (
    Dollars,
    Format,
    Fps,
    Hardware,
    Milliseconds,
    Model,
    Size,
    Watts,
)
from embodied_ai_architect.tools.definition import Tool
from embodied_ai_architect.tools.memo import remembered


@Tool
@remembered
def analyze_latency(
    model: Model,
    hardware: Hardware,
    target_ms: Milliseconds = None,
    input_size: Size = None,
    precision: Format = None,
) -> AnalysisResult:
    """Milliseconds from a frame in memory to its result, with pre- and post-processing."""
    return dimensions.analyze_latency(model, hardware, target_ms, input_size=input_size, precision=precision)


@Tool
@remembered
def analyze_energy(
    model: Model,
    hardware: Hardware,
    power_budget: Watts = None,
    fps: Fps = None,
    input_size: Size = None,
    precision: Format = None,
) -> AnalysisResult:
    """Watts that the whole computer draws at `fps`, or else running flat out."""
    return dimensions.analyze_energy(
        model, hardware, power_budget, fps=fps, input_size=input_size, precision=precision
    )


@Tool
@remembered
def analyze_memory(
    model: Model,
    hardware: Hardware,
    memory_limit: Annotated[
        float | None, Field(gt=0, description="In MB. By default what is installed.")
    ] = None,
    input_size: Size = None,
    precision: Format = None,
) -> AnalysisResult:
    """Megabytes in use, with the runtime and the operating system."""
    return dimensions.analyze_memory(
        model, hardware, memory_limit, input_size=input_size, precision=precision
    )


@Tool
@remembered
def analyze_accuracy(
    model: Model,
    dataset: Annotated[str | None, Field(description="By default that of the published figure.")] = None,
    threshold: Annotated[
        float | None, Field(description="The least accuracy, in points from 0 to 100.")
    ] = None,
    input_size: Size = None,
    precision: Format = None,
) -> AnalysisResult:
    """A network's published accuracy, less what int8 or a smaller input costs."""
    return dimensions.analyze_accuracy(
        model, dataset, threshold, input_size=input_size, precision=precision or "fp32"
    )


@Tool
@remembered
def analyze_cost(model: Model, hardware: Hardware, budget: Dollars = None) -> AnalysisResult:
    """US dollars for the device with its host or carrier."""
    return dimensions.analyze_cost(model, hardware, budget)
