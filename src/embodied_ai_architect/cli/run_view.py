"""A run on the terminal: the story in one screen, and the rest on request."""

from itertools import pairwise

from embodied_ai_architect.analysis.assessment import Assessment
from embodied_ai_architect.cli import terminal
from embodied_ai_architect.cli.results import show_points, show_results, show_stages
from embodied_ai_architect.design.lessons import effect
from embodied_ai_architect.design.result import DesignRun
from embodied_ai_architect.design.run_records import Iteration
from embodied_ai_architect.report import run_wording, wording

_STEPS_SHOWN = 8


def show_run(run: DesignRun, verbose: bool = False) -> None:
    """Verdict and design, the limits, the steps, and what to do next."""
    terminal.say(run_wording.headline(run), bold=True)
    if run.status != "complete":
        _show_steps(run, verbose)
        show_pending(run)
    elif run.assessment:
        _show_outcome(run, run.assessment, verbose)
    show_points(run_wording.FAILED_TASKS, run_wording.failed_tasks(run))
    if verbose:
        _show_log(run)
    terminal.say(f"\n{_next_move(run, verbose)}")


def show_pending(run: DesignRun) -> None:
    """The question that a run waits on, with what is needed to answer it."""
    if run.pending is None:
        return
    terminal.heading(run.pending.question)
    if run.pending.kind == "plan":
        terminal.table(*run_wording.plan_table(run), indent=2)
    elif run.pending.proposal and run.assessment:
        terminal.say(run_wording.prediction(run.pending.proposal))
        terminal.table(*run_wording.prediction_table(run.assessment, run.pending.proposal))
    elif run.assessment:
        terminal.say(run.assessment.design.label)
        show_results(run.results)


def _show_outcome(run: DesignRun, assessment: Assessment, verbose: bool) -> None:
    terminal.say(f"{run_wording.design_title(run)}: {assessment.design.label}\n")
    show_results(run.results if verbose else run_wording.deciding(assessment), evidence=verbose)
    _show_steps(run, verbose)
    if run.diagnosis:
        terminal.heading(run.diagnosis.summary)
        for relaxation in run.diagnosis.relaxations:
            terminal.say(f"- {relaxation.text}")
    if run.build_or_buy:
        terminal.say(f"\n{run_wording.BUILD_OR_BUY} {run_wording.build_or_buy_answer(run, run.build_or_buy)}")
    # A passing summary names these already.
    show_points(wording.TO_VERIFY, () if run.verdict == "PASS" and not verbose else run.to_verify)
    if verbose:
        _show_details(run, assessment)
    show_points(run_wording.LESSONS, run_wording.lessons(run, None if verbose else 1))


def _show_steps(run: DesignRun, verbose: bool) -> None:
    history = run.optimization_history
    if not history:
        return
    terminal.heading(run_wording.STEPS)
    first = history[0]
    missed = f" ({run_wording.misses(first)})" if first.missed else ""
    label = "" if len(history) == 1 and run.status == "complete" else f": {first.design.label}"
    rows: list[tuple[str, str, str]] = [("0", first.verdict, f"{first.change}{label}{missed}")]
    rows += [
        (str(after.iteration), after.verdict, _step(before, after)) for before, after in pairwise(history)
    ]
    if not verbose and len(rows) > _STEPS_SHOWN + 1:
        rows[1 : 1 - _STEPS_SHOWN] = [("", "", f"... {len(rows) - _STEPS_SHOWN} more")]
    terminal.table((), rows)
    for line in run_wording.ending(run):
        terminal.say(line)


def _step(before: Iteration, after: Iteration) -> str:
    """The change, with its largest effect: on a limit that was missed, or else on what it was made for."""
    moves = run_wording.moves(before, after)
    missed = [name for name in moves if name in before.missed]
    traded = [name for name in moves if name.startswith(run_wording.TRADED)]
    telling = max(missed or traded or moves, key=lambda name: abs(moves[name]), default=None)
    return f"{after.strategy}: {after.change}" + (f"; {effect(before, after, telling)}" if telling else "")


def _show_details(run: DesignRun, assessment: Assessment) -> None:
    terminal.heading(wording.STAGES)
    show_stages(assessment)
    if run.architecture:
        terminal.heading(run_wording.ARCHITECTURE)
        terminal.table((), [(part.name, part.detail) for part in run.architecture.parts])
    if run.alternatives:
        terminal.heading(run_wording.ALTERNATIVES)
        rows = [
            (
                other.verdict,
                other.hardware,
                f"USD {wording.value(other.price_usd)}",
                (other.limiting or "").replace("_", " "),
            )
            for other in run.alternatives
        ]
        terminal.table(("", "", "price", run_wording.TIGHTEST), rows)
    show_points(run_wording.FINDINGS, [finding.text for finding in run.findings])
    show_points(wording.NOTES, assessment.notes)


def _show_log(run: DesignRun) -> None:
    terminal.heading(run_wording.AUDIT_LOG)
    for entry in run.audit_log:
        terminal.say(f"- [{entry.iteration}] {entry.agent}, {entry.action}: {run_wording.outcome(entry)}")


def _next_move(run: DesignRun, verbose: bool) -> str:
    if run.status == "complete" and not verbose:
        return f"Evidence and review: branes design show {run.run_id} --verbose"
    return run_wording.how_to_resume(run) or f"Run {run.run_id}: {run.goal}"
