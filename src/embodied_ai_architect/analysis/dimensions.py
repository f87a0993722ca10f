"""One analysis for each dimension. Each is a view of the same whole-frame estimate."""

from typing import Unpack

from embodied_ai_architect.analysis.check import assess_query
from embodied_ai_architect.analysis.query import ModelRef, Query, constraints_for
from embodied_ai_architect.analysis.result import AnalysisResult
from embodied_ai_architect.knowledge.device import Device
from embodied_ai_architect.knowledge.store import catalogue


def analyze_latency(
    model: ModelRef, hardware: str, target_ms: float | None = None, **options: Unpack[Options]
) -> AnalysisResult:
    """Milliseconds from a frame in memory to its result, with pre- and post-processing."""
    return _analyze("latency", hardware, {**options, "model": model, "max_latency_ms": target_ms})


def analyze_energy(
    model: ModelRef, hardware: str, power_budget: float | None = None, **options: Unpack[Options]
) -> AnalysisResult:
    """Watts drawn by the whole computer at `fps`, or running flat out."""
    return _analyze("energy", hardware, {**options, "model": model, "max_power_w": power_budget})


def analyze_memory(
    model: ModelRef, hardware: str, memory_limit: float | None = None, **options: Unpack[Options]
) -> AnalysisResult:
    """Megabytes with the runtime and operating system, against the limit or else what is installed."""
    return _analyze("memory", hardware, {**options, "model": model, "max_memory_mb": memory_limit})


def analyze_cost(
    model: ModelRef, hardware: str, budget: float | None = None, **options: Unpack[Options]
) -> AnalysisResult:
    """US dollars for the device with its host or carrier."""
    return _analyze("cost", hardware, {**options, "model": model, "max_cost_usd": budget})


def _analyze(dimension: str, hardware: str, query: Query) -> AnalysisResult:
    assessment, _ = assess_query(catalogue().get(Device, hardware), constraints_for(query), dimension)
    return assessment.results[dimension]
