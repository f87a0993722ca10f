"""One analysis for each dimension. Each is a view of the same whole-frame estimate."""

import math
from typing import Unpack, cast

from pydantic import Field

from embodied_ai_architect.analysis.check import assess_query
from embodied_ai_architect.analysis.evaluation import Figure
from embodied_ai_architect.analysis.query import ModelRef, Options, Query, constraints_for
from embodied_ai_architect.analysis.result import AnalysisResult
from embodied_ai_architect.analysis.verdicts import judge, metric_of
from embodied_ai_architect.base.records import Record
from embodied_ai_architect.base.validation import parse_record
from embodied_ai_architect.estimation.accuracy import accuracy_evidence, estimate_accuracy
from embodied_ai_architect.knowledge.accuracy import ANY, load_losses
from embodied_ai_architect.knowledge.device import Device
from embodied_ai_architect.knowledge.entry import name_key
from embodied_ai_architect.knowledge.networks import load_model
from embodied_ai_architect.knowledge.store import catalogue
from embodied_ai_architect.specs.kinds import Precision
from embodied_ai_architect.specs.tasks import Points, parse_size


class _AccuracyQuery(Record):
    threshold: Points | None
    precision: Precision
    pruning: float = Field(ge=0, le=0.9)
    model_accuracy: Points | None


def analyze_latency(
    model: ModelRef, hardware: str, target_ms: float | None = None, **options: Unpack[Options]
) -> AnalysisResult:
    """Milliseconds from a frame in memory to its result, with pre- and post-processing."""
    return _analyze("latency", hardware, options, {"model": model, "max_latency_ms": target_ms})


def analyze_energy(
    model: ModelRef, hardware: str, power_budget: float | None = None, **options: Unpack[Options]
) -> AnalysisResult:
    """Watts drawn by the whole computer at `fps`, or running flat out."""
    return _analyze("energy", hardware, options, {"model": model, "max_power_w": power_budget})


def analyze_memory(
    model: ModelRef, hardware: str, memory_limit: float | None = None, **options: Unpack[Options]
) -> AnalysisResult:
    """Megabytes with the runtime and operating system, against the limit or else what is installed."""
    return _analyze("memory", hardware, options, {"model": model, "max_memory_mb": memory_limit})


def analyze_accuracy(
    model: ModelRef,
    dataset: str | None = None,
    threshold: float | None = None,
    *,
    input_size: str | int | tuple[int, int] | None = None,
    precision: str = "fp32",
    runtime: str = ANY,
    pruning: float = 0,
    model_accuracy: float | None = None,
) -> AnalysisResult:
    """The model's published metric in points (0 to 100), less what INT8, a smaller input and pruning cost.

    `model_accuracy` is what you measured for it on `dataset`, in floating point at its own input size.
    """
    size = parse_size(input_size) if input_size else None
    fields = {
        "threshold": threshold,
        "precision": precision,
        "pruning": pruning,
        "model_accuracy": model_accuracy,
    }
    asked = parse_record(_AccuracyQuery, fields, "Arguments")
    entry = load_model(str(model), size=size)
    arguments = (entry, load_losses(), size or entry.input_size, asked.pruning)
    accuracy = estimate_accuracy(*arguments, [asked.precision], [runtime], asked.model_accuracy)
    evidence = accuracy_evidence(*arguments, asked.precision, runtime, asked.model_accuracy)
    if dataset and entry.dataset and not (model_accuracy or _same_dataset(dataset, entry.dataset)):
        accuracy *= math.nan
        evidence = (
            f"The only published figure for {entry.id} is its {entry.metric} on {entry.dataset}, which says "
            f"nothing about {dataset}. Measure it there, and give that as model_accuracy."
        )
    name = entry.metric if entry.metric and not model_accuracy else "accuracy"
    result = judge(metric_of(Figure("accuracy", "%", accuracy, asked.threshold, "min"), 0), evidence)
    return result.replace(metric=result.metric.replace(name=name))


def analyze_cost(
    model: ModelRef, hardware: str, budget: float | None = None, **options: Unpack[Options]
) -> AnalysisResult:
    """US dollars for the device with its host or carrier."""
    return _analyze("cost", hardware, options, {"model": model, "max_cost_usd": budget})


def _same_dataset(one: str, other: str) -> bool:
    """Whether two names are of one dataset, such as `COCO` and `coco-val2017`."""
    shorter, longer = sorted(map(name_key, (one, other)), key=len)
    return shorter in longer


def _analyze(dimension: str, hardware: str, options: Options, query: Query) -> AnalysisResult:
    constraints = constraints_for(cast(Query, {**options, **query}))
    assessment, _ = assess_query(catalogue().get(Device, hardware), constraints, dimension)
    return assessment.results[dimension]
