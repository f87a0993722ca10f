"""Can this run on that, within these limits?"""

from collections.abc import Sequence
from typing import TYPE_CHECKING, Unpack

from pydantic import Field

from embodied_ai_architect.analysis.assessment import Assessment, assess_on, summarise
from embodied_ai_architect.analysis.candidates import BoardCandidates
from embodied_ai_architect.analysis.query import Query, constraints_for
from embodied_ai_architect.analysis.result import AnalysisResult, Verdict
from embodied_ai_architect.analysis.suggestions import Suggestion, suggest
from embodied_ai_architect.analysis.verdicts import judge, only_fits
from embodied_ai_architect.analysis.workload import plan_workload
from embodied_ai_architect.base.errors import AmbiguousName
from embodied_ai_architect.base.records import Record
from embodied_ai_architect.knowledge.device import Device
from embodied_ai_architect.knowledge.store import catalogue
from embodied_ai_architect.knowledge.targets import resolve_target
from embodied_ai_architect.specs.constraints import DesignConstraints

if TYPE_CHECKING:
    from embodied_ai_architect.analysis.question import Question


class CheckResult(Record):
    """The answer, or, where `assessment` is None, what must be made clear first."""

    verdict: Verdict
    summary: str
    model: str | None
    hardware: str | None
    use_case: str | None = None
    candidates: dict[str, tuple[str, ...]] = Field({}, description="For an unclear model or hardware.")
    results: dict[str, AnalysisResult] = Field({})
    suggestions: tuple[Suggestion, ...] = ()
    notes: tuple[str, ...] = ()
    assessment: Assessment | None = None
    constraints: DesignConstraints | None = None


def check_feasibility(
    question: str | None = None, *, hardware: str | None = None, **query: Unpack[Query]
) -> CheckResult:
    """Judge the whole frame on one device. Arguments take the place of what the question says."""
    asked = None
    if question is not None:
        from embodied_ai_architect.analysis.question import read_question

        asked = read_question(question)
        hardware = hardware or asked.hardware
        query["model"] = query.get("model") or asked.model
        query["use_case"] = query.get("use_case") or asked.use_case
        query["input_size"] = query.get("input_size") or asked.input_size
    unclear = _Unclear(asked)
    device = unclear.device(hardware)
    constraints = unclear.constraints(query)
    model = next((stage.model for stage in constraints.stages if stage.model), None) if constraints else None
    if device is None or constraints is None:
        return CheckResult(
            verdict="UNKNOWN",
            summary=" ".join(unclear.questions),
            model=model,
            hardware=device.id if device else None,
            candidates=unclear.candidates,
        )

    assessment, suggestions = assess_query(device, constraints)
    return CheckResult.model_construct(
        verdict=assessment.verdict,
        summary=assessment.summary,
        model=model,
        hardware=device.id,
        use_case=query.get("use_case"),
        results=assessment.results,
        suggestions=tuple(suggestions),
        notes=(*(asked.notes if asked else ()), *assessment.notes),
        assessment=assessment,
        constraints=constraints,
    )


def assess_query(
    device: Device, constraints: DesignConstraints, only: str | None = None
) -> tuple[Assessment, list[Suggestion]]:
    """The device's usual set-up within the pins, and what would pass if it, or dimension `only`, fails."""
    target = resolve_target(
        device,
        unit=constraints.unit,
        mode=constraints.mode,
        runtime=constraints.runtime,
        precision=constraints.precision,
        host=constraints.host,
    )
    workload, candidate = plan_workload(constraints), BoardCandidates([target])
    assessment = assess_on(candidate.design(0), workload, candidate)
    if only in assessment.missed if only else assessment.missed:
        suggestions = suggest(assessment, workload)
        return advised(assessment, [suggestion.text for suggestion in suggestions]), suggestions
    return (assessment if only or constraints.max_memory_mb else _unjudged_without_limits(assessment)), []


def advised(assessment: Assessment, advice: Sequence[str]) -> Assessment:
    """With this advice as the suggestion of each limit that is not met."""
    results = {
        dimension: result.replace(suggestion=" ".join(advice))
        if advice and dimension in assessment.missed
        else result
        for dimension, result in assessment.results.items()
    }
    return assessment.replace(results=results)


def _unjudged_without_limits(assessment: Assessment) -> Assessment:
    """Fitting into memory is no answer to "can it run?", so it does not make a PASS on its own."""
    if not only_fits({dimension: result.metric for dimension, result in assessment.results.items()}):
        return assessment
    memory = assessment.results["memory"]
    results = assessment.results | {
        "memory": judge(memory.metric.replace(required=None, margin=None), memory.evidence)
    }
    return assessment.replace(verdict="UNKNOWN", summary=summarise("UNKNOWN", results, ()), results=results)


class _Unclear:
    """Resolves the names, and collects a question for each one that is vague or missing."""

    def __init__(self, asked: "Question | None") -> None:
        self.asked = asked
        self.questions: list[str] = []
        self.candidates: dict[str, tuple[str, ...]] = {}

    def device(self, name: str | None) -> Device | None:
        try:
            if name:
                return catalogue().get(Device, name)
            self._missing("hardware", "Which device? `branes rank` compares them all.")
        except AmbiguousName as error:
            self._ask("hardware", str(error), error.candidates)
        return None

    def constraints(self, query: Query) -> DesignConstraints | None:
        vague = self.asked is not None and "model" in self.asked.candidates
        if not query.get("model") and (vague or not query.get("use_case")):
            self._missing("model", "Which model? Name one from `branes model list`, or an ONNX file.")
            return None
        try:
            return constraints_for(query, self.asked.constraints if self.asked else None)
        except AmbiguousName as error:
            self._ask(error.kind.replace(" ", "_"), str(error), error.candidates)
            return None

    def _missing(self, key: str, question: str) -> None:
        if self.asked and key in self.asked.candidates:
            self._ask(key, self.asked.doubts[key], self.asked.candidates[key])
        else:
            self._ask(key, question, ())

    def _ask(self, key: str, question: str, candidates: tuple[str, ...]) -> None:
        self.questions.append(question)
        self.candidates[key] = candidates
