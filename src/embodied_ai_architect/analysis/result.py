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

    @property
    def figure(self) -> str:
        """As in "12.3 ms (10.1 to 15)"."""
        if self.measured is None or self.low is None or self.high is None:
            return "unknown"
        spread = f" ({number(self.low)} to {number(self.high)})" if self.low < self.high else ""
        return f"{number(self.measured)} {self.unit}{spread}"

    @property
    def limit(self) -> str:
        """As in "<= 20 ms"; empty without a limit."""
        sign = "<=" if self.bound == "max" else ">="
        return "" if self.required is None else f"{sign} {number(self.required)} {self.unit}"


class AnalysisResult(Record):
    """The judgement of one dimension."""

    verdict: Verdict
    confidence: Confidence
    summary: str
    metric: Metric
    evidence: str
    suggestion: str | None = None


def number(value: float) -> str:
    """Three significant digits, but never an exponent for a large number."""
    return f"{value:,.0f}" if abs(value) >= 999.5 else f"{value:.3g}"
