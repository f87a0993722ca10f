"""A run as users see it, verdict first, and the stored runs."""

from embodied_ai_architect.analysis.result import AnalysisResult, Verdict
from embodied_ai_architect.base.records import Record
from embodied_ai_architect.design.run_index import RunIndex, RunSummary
from embodied_ai_architect.design.soc_state import SoCDesignState


class _Headline(Record):
    verdict: Verdict
    summary: str
    results: dict[str, AnalysisResult]
    to_verify: tuple[str, ...]


class DesignRun(SoCDesignState, _Headline):
    """A run's state, with the verdict on its current design."""

    @classmethod
    def of(cls, state: SoCDesignState) -> "DesignRun":
        """The view of a state."""
        assessment = state.assessment
        return cls.model_construct(
            **dict(state),
            verdict=verdict_of(state),
            summary=summary_of(state),
            results=assessment.results if assessment else {},
            to_verify=(assessment or state.constraints).to_verify,
        )


def verdict_of(state: SoCDesignState) -> Verdict:
    """The assessment's verdict; but no PASS while a task has failed, since it may have been a check."""
    if state.assessment is None:
        return "UNKNOWN"
    return (
        "PARTIAL"
        if state.assessment.verdict == "PASS" and state.task_graph.failed
        else state.assessment.verdict
    )


def summary_of(state: SoCDesignState) -> str:
    """The verdict and its reason."""
    failed = " ".join(f"The task {task.id} failed: {task.summary}" for task in state.task_graph.failed[:1])
    if state.assessment is None:
        rejected = "the plan was rejected." if "plan" in state.rejected else "no design has been judged."
        return f"UNKNOWN: {rejected} {failed}".rstrip()
    if verdict_of(state) != state.assessment.verdict:
        return f"PARTIAL: the design meets its limits, but the run is not whole. {failed}"
    return f"{state.assessment.summary} {failed}".rstrip()


def load_run(run_id: str) -> DesignRun:
    """A stored run, as it was when it last started, paused, was answered or ended."""
    index = RunIndex()
    state = SoCDesignState.unpack(index.load(run_id))
    return DesignRun.of(state.replace(status=index.live_status(run_id, state.status)))


def list_runs(limit: int | None = None) -> list[RunSummary]:
    """The stored runs, newest first."""
    return RunIndex().list_runs(limit)
