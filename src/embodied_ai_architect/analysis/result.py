"""The one result schema: a verdict first, then the figure, the evidence and what to do next."""

from typing import Literal

from pydantic import Field

from embodied_ai_architect.base.records import Record
from embodied_ai_architect.estimation.estimate import BasisName

Verdict = Literal["PASS", "FAIL", "PARTIAL", "UNKNOWN"]
Confidence = Literal["high", "medium", "low"]


class Metric(Record):
    """An estimate with its 90% range, beside its limit."""

    name: str
    measured: float | None
    low: float | None
    high: float | None
    basis: BasisName | None
    required: float | None
    bound: Literal["max", "min"] = Field(description="Whether the limit is a ceiling or a floor.")
    unit: str
    margin: float | None = Field(description="Percent of the limit; positive when it is met.")


class AnalysisResult(Record):
    """The judgement of one dimension."""

    verdict: Verdict
    confidence: Confidence
    summary: str
    metric: Metric
    evidence: str
    suggestion: str | None = None
