"""A run on the terminal: the story in one screen, and the rest on request."""

from itertools import pairwise

from embodied_ai_architect.analysis.assessment import Assessment
from embodied_ai_architect.analysis.result import AnalysisResult, number
from embodied_ai_architect.cli import terminal
from embodied_ai_architect.cli.results import show_points, show_results, show_stages
from embodied_ai_architect.design.lessons import effect
from embodied_ai_architect.design.optimizer import Proposal
from embodied_ai_architect.design.result import DesignRun
from embodied_ai_architect.design.run_records import Iteration

_STEPS_SHOWN = 8
_TRADED = ("accuracy", "cost")
_STOPS = {
    "single_pass": "This was a single pass, without optimizing.",
    "iteration_limit": "The iteration limit stopped the optimizer; a better design may exist.",
    "token_budget": "The token budget stopped the optimizer; a better design may exist.",
    "rejection": "A rejection stopped the run.",
    "failed_task": "A failed task stopped the run.",
}


def show_run(run: DesignRun, verbose: bool = False) -> None:
    """Verdict and design, the limits, the steps, and what to do next."""
    if run.status != "complete":
        terminal.say(f"Run {run.run_id} is {run.status.replace('_', ' ')}.", bold=True)
        _show_steps(run, verbose)
        show_pending(run)
    else:
        terminal.say(run.summary, bold=True)
        if run.assessment:
            _show_outcome(run, run.assessment, verbose)
    show_points("Failed tasks", [f"{task.id}: {task.summary}" for task in run.task_graph.failed])
    if verbose:
        _show_log(run)
    terminal.say(f"\n{_next_move(run, verbose)}")


def show_pending(run: DesignRun) -> None:
    """The question that a run waits on, with what is needed to answer it."""
    if run.pending is None:
        return
    terminal.heading(run.pending.question)
    if run.pending.kind == "plan":
        rows = [
            (task.id, "at the end" if task.closing else "in the loop", ", ".join(task.dependencies))
            for task in run.task_graph.tasks
        ]
        terminal.table(("task", "runs", "after"), rows, indent=2)
    elif run.pending.proposal and run.assessment:
        _show_prediction(run.assessment, run.pending.proposal)
    elif run.assessment:
        terminal.say(run.assessment.design.label)
        show_results(run.results)


def _show_prediction(now: Assessment, proposal: Proposal) -> None:
    terminal.say(f"Predicted: {proposal.predicted.verdict} with {proposal.design.label}")
    rows = [
        (
            name.replace("_", " "),
            "" if (before := now.results.get(name)) is None else _value(before.metric.measured),
            result.metric.figure,
            result.metric.limit,
            result.verdict if result.metric.limit else "",
        )
        for name, result in _deciding(proposal.predicted).items()
    ]
    terminal.table(("", "now", "predicted (90% range)", "limit", ""), rows)


def _deciding(assessment: Assessment) -> dict[str, AnalysisResult]:
    """The results with a limit, and those that the optimizer trades for them."""
    return {name: r for name, r in assessment.results.items() if r.metric.limit or name.startswith(_TRADED)}


def _value(value: float | None) -> str:
    return "unknown" if value is None else number(value)


def _show_outcome(run: DesignRun, assessment: Assessment, verbose: bool) -> None:
    terminal.say(f"{'Nearest design' if run.verdict == 'FAIL' else 'Design'}: {assessment.design.label}\n")
    show_results(run.results if verbose else _deciding(assessment), evidence=verbose)
    _show_steps(run, verbose)
    if run.diagnosis:
        terminal.heading(run.diagnosis.summary)
        for relaxation in run.diagnosis.relaxations:
            terminal.say(f"- {relaxation.text}")
    if run.build_or_buy:
        choice = "" if run.verdict != "PASS" else "Build. " if assessment.design.soc else "Buy. "
        terminal.say(f"\nBuild or buy? {choice}{run.build_or_buy.summary}")
    # A passing summary names these already.
    show_points("To verify by test", () if run.verdict == "PASS" and not verbose else run.to_verify)
    if verbose:
        _show_details(run, assessment)
    lessons = [
        f"Run {lesson.episode_id}: {' '.join(lesson.lessons if verbose else lesson.lessons[:1])}"
        for lesson in run.lessons[: None if verbose else 1]
    ]
    show_points("From earlier runs", lessons)


def _show_steps(run: DesignRun, verbose: bool) -> None:
    history = run.optimization_history
    if not history:
        return
    terminal.heading("Steps")
    first = history[0]
    missed = f" (misses {', '.join(first.missed).replace('_', ' ')})" if first.missed else ""
    label = "" if len(history) == 1 and run.status == "complete" else f": {first.design.label}"
    rows: list[tuple[str, str, str]] = [("0", first.verdict, f"{first.change}{label}{missed}")]
    rows += [
        (str(after.iteration), after.verdict, _step(before, after)) for before, after in pairwise(history)
    ]
    if not verbose and len(rows) > _STEPS_SHOWN + 1:
        rows[1 : 1 - _STEPS_SHOWN] = [("", "", f"... {len(rows) - _STEPS_SHOWN} more")]
    terminal.table((), rows)
    if run.status == "complete" and history[-1].design != run.design:
        terminal.say("The run went back to the last design that passed.")
    if run.stopped_by:
        terminal.say(_STOPS[run.stopped_by])
    if run.rejected:
        terminal.say(f"Rejected: {', '.join(run.rejected)}.")


def _step(before: Iteration, after: Iteration) -> str:
    """The change, with its largest effect: on a limit that was missed, or else on what it was made for."""

    def moved(name: str) -> float:
        old, new = before.metrics[name].measured, after.metrics[name].measured
        return abs(new / old - 1) if old and new else 0

    shared = [name for name in after.metrics if name in before.metrics and moved(name) > 0.005]
    missed = [name for name in shared if name in before.missed]
    traded = [name for name in shared if name.startswith(_TRADED)]
    telling = max(missed or traded or shared, key=moved, default=None)
    return f"{after.strategy}: {after.change}" + (f"; {effect(before, after, telling)}" if telling else "")


def _show_details(run: DesignRun, assessment: Assessment) -> None:
    terminal.heading("Stages")
    show_stages(assessment)
    if run.architecture:
        terminal.heading("Architecture")
        terminal.table((), [(part.name, part.detail) for part in run.architecture.parts])
    if run.alternatives:
        terminal.heading("Other boards, with the same networks")
        rows = [
            (
                other.verdict,
                other.hardware,
                f"USD {_value(other.price_usd)}",
                (other.limiting or "").replace("_", " "),
            )
            for other in run.alternatives
        ]
        terminal.table(("", "", "price", "tightest limit"), rows)
    show_points("To look into", [finding.text for finding in run.findings])
    show_points("Notes", assessment.notes)


def _show_log(run: DesignRun) -> None:
    terminal.heading("Audit log")
    for entry in run.audit_log:
        tokens = f" ({entry.cost_tokens:,} tokens)" if entry.cost_tokens else ""
        terminal.say(f"- [{entry.iteration}] {entry.agent}, {entry.action}: {entry.output_summary}{tokens}")


def _next_move(run: DesignRun, verbose: bool) -> str:
    match run.status:
        case "awaiting_approval":
            return f"Answer with: branes design resume {run.run_id} --approve (or --reject)"
        case "interrupted":
            return f"Go on with: branes design resume {run.run_id}"
        case "complete" if not verbose:
            return f"Evidence and review: branes design show {run.run_id} --verbose"
        case _:
            return f"Run {run.run_id}: {run.goal}"
