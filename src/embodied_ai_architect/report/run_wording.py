"""What the terminal and the page both say about a run."""

from collections.abc import Iterator

from embodied_ai_architect.analysis.assessment import Assessment
from embodied_ai_architect.analysis.result import AnalysisResult
from embodied_ai_architect.design.explorer import BuildOrBuy
from embodied_ai_architect.design.governance import AuditEntry
from embodied_ai_architect.design.optimizer import Proposal
from embodied_ai_architect.design.result import DesignRun
from embodied_ai_architect.design.run_records import Iteration
from embodied_ai_architect.report.wording import Table, value

ALTERNATIVES = "Other boards, with the same networks"
ARCHITECTURE = "Architecture"
AUDIT_LOG = "Audit log"
BUILD_OR_BUY = "Build or buy?"
FAILED_TASKS = "Failed tasks"
FINDINGS = "To look into"
LESSONS = "From earlier runs"
STEPS = "Steps"
TIGHTEST = "tightest limit"

TRADED = ("accuracy", "cost")
_LEAST_MOVE = 0.005
_STOPS = {
    "single_pass": "This was a single pass, without optimizing.",
    "iteration_limit": "The iteration limit stopped the optimizer; a better design may exist.",
    "token_budget": "The token budget stopped the optimizer; a better design may exist.",
    "rejection": "A rejection stopped the run.",
    "failed_task": "A failed task stopped the run.",
}


def headline(run: DesignRun) -> str:
    """The verdict and its reason, or that there is none yet."""
    return run.summary if run.status == "complete" else f"Run {run.run_id} is {run.status.replace('_', ' ')}."


def design_title(run: DesignRun) -> str:
    """What the run's design is to its reader."""
    if run.status != "complete":
        return "Design so far"
    return "Nearest design" if run.verdict == "FAIL" else "Design"


def how_to_resume(run: DesignRun) -> str | None:
    """The command that a stopped run waits for."""
    return {
        "awaiting_approval": f"Answer with: branes design resume {run.run_id} --approve (or --reject)",
        "interrupted": f"Go on with: branes design resume {run.run_id}",
    }.get(run.status)


def failed_tasks(run: DesignRun) -> list[str]:
    """Each with its cause."""
    return [f"{task.id}: {task.summary}" for task in run.task_graph.failed]


def plan_table(run: DesignRun) -> Table:
    """The tasks, and what each waits for."""
    rows = [
        (task.id, "at the end" if task.closing else "in the loop", ", ".join(task.dependencies))
        for task in run.task_graph.tasks
    ]
    return Table(("task", "runs", "after"), rows)


def prediction(proposal: Proposal) -> str:
    """What a step that awaits approval would lead to."""
    return f"Predicted: {proposal.predicted.verdict} with {proposal.design.label}"


def prediction_table(now: Assessment, proposal: Proposal) -> Table:
    """The deciding figures before and after a proposed step."""
    rows = [
        (
            name.replace("_", " "),
            "" if (before := now.results.get(name)) is None else value(before.metric.measured),
            result.metric.figure,
            result.metric.limit,
            result.verdict if result.metric.limit else "",
        )
        for name, result in deciding(proposal.predicted).items()
    ]
    return Table(("", "now", "predicted (90% range)", "limit", ""), rows)


def deciding(assessment: Assessment) -> dict[str, AnalysisResult]:
    """The results with a limit, and those that the optimizer trades for them."""
    return {name: r for name, r in assessment.results.items() if r.metric.limit or name.startswith(TRADED)}


def misses(step: Iteration) -> str:
    """As in "misses latency, energy"; empty if it misses nothing."""
    return f"misses {', '.join(step.missed).replace('_', ' ')}" if step.missed else ""


def moves(before: Iteration, after: Iteration) -> dict[str, float]:
    """The relative change of each figure that a step changes noticeably."""
    pairs = {
        name: (before.metrics[name].measured, metric.measured)
        for name, metric in after.metrics.items()
        if name in before.metrics
    }
    changes = {name: new / old - 1 for name, (old, new) in pairs.items() if old and new}
    return {name: change for name, change in changes.items() if abs(change) > _LEAST_MOVE}


def ending(run: DesignRun) -> Iterator[str]:
    """What cut the steps short, or undid them."""
    if run.status == "complete" and run.optimization_history[-1].design != run.design:
        yield "The run went back to the last design that passed."
    if run.stopped_by:
        yield _STOPS[run.stopped_by]
    if run.rejected:
        yield f"Rejected: {', '.join(run.rejected)}."


def build_or_buy_answer(run: DesignRun, weighed: BuildOrBuy) -> str:
    """The choice, if a design passes, and the sums behind it."""
    build = "Build, as you asked. " if run.constraints.target == "custom" else "Build. "
    choice = "" if run.verdict != "PASS" else build if run.design and run.design.soc else "Buy. "
    return choice + weighed.summary


def lessons(run: DesignRun, most: int | None = None) -> list[str]:
    """At most so many lessons from each of at most so many runs."""
    return [f"Run {lesson.episode_id}: {' '.join(lesson.lessons[:most])}" for lesson in run.lessons[:most]]


def outcome(entry: AuditEntry) -> str:
    """What an action led to, with the tokens that it cost."""
    return entry.output_summary + (f" ({entry.cost_tokens:,} tokens)" if entry.cost_tokens else "")
