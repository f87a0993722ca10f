"""`branes design`. Each command imports the loop itself, so that `list` and `qualify` start quickly."""

from pathlib import Path
from typing import TYPE_CHECKING, Annotated

import typer

from embodied_ai_architect.base.errors import BranesError, InputError, NeedsAnswer
from embodied_ai_architect.cli import terminal
from embodied_ai_architect.cli.options import Json, NoInput, Report, can_prompt, new_app, yes_or_no
from embodied_ai_architect.cli.qualify import AcceptDefaults, Answers, qualify, settle
from embodied_ai_architect.design.governance import MAX_ITERATION_LIMIT, AuditEntry, GovernancePolicy
from embodied_ai_architect.design.run_index import RunIndex
from embodied_ai_architect.specs.kinds import DesignTarget, Objective

if TYPE_CHECKING:
    from embodied_ai_architect.design.result import DesignRun
    from embodied_ai_architect.design.runner import SoCDesignRunner

_LISTED = 20

RunId = Annotated[str, typer.Argument(help="As `branes design list` shows it.")]
Verbose = Annotated[
    bool, typer.Option("--verbose", "-v", help="Show the evidence, stages, rivals and log too.")
]

app = new_app("Qualify a goal, design the compute for it, and manage runs.")
app.command()(qualify)


@app.command()
def run(
    goal: Annotated[str | None, typer.Argument(help="What the robot must do, in plain words.")] = None,
    spec: Annotated[
        str | None, typer.Option(metavar="NAME_OR_FILE", help="A spec in place of a goal.")
    ] = None,
    answers: Answers = None,
    accept_defaults: AcceptDefaults = False,
    target: Annotated[
        DesignTarget | None, typer.Option(case_sensitive=False, help="Boards, a custom SoC, or either.")
    ] = None,
    objective: Annotated[
        Objective | None, typer.Option(case_sensitive=False, help="What decides among passing designs.")
    ] = None,
    max_iterations: Annotated[
        int | None,
        typer.Option(
            min=0, max=MAX_ITERATION_LIMIT, metavar="N", help="It can only tighten a policy's limit."
        ),
    ] = None,
    policy: Annotated[Path | None, typer.Option(metavar="FILE", help="A governance policy, as YAML.")] = None,
    review_plan: Annotated[bool, typer.Option("--review-plan", help="Pause before any task runs.")] = False,
    no_experience: Annotated[
        bool, typer.Option("--no-experience", help="Neither learn from earlier runs nor teach later ones.")
    ] = False,
    verbose: Verbose = False,
    report: Report = None,
    as_json: Json = False,
    no_input: NoInput = False,
) -> None:
    """Design the compute for a goal or a spec."""
    if (goal is None) == (spec is None):
        raise InputError("Give either a goal or --spec NAME_OR_FILE.")
    governance = _policy(policy, max_iterations, review_plan)
    if spec is not None:
        from embodied_ai_architect.specs.store import load_spec
    tangible = settle(
        load_spec(spec) if spec is not None else goal or "",
        answers_file=answers,
        accept_defaults=accept_defaults,
        no_input=no_input,
        as_json=as_json,
    )
    from embodied_ai_architect.design.runner import SoCDesignRunner

    runner = SoCDesignRunner(governance, experience=not no_experience, progress=_progress)
    with terminal.status("Planning"):
        started = runner.start(tangible, target=target, objective=objective)
    _finish(_converse(runner, started, no_input or as_json), verbose, report, as_json)


@app.command()
def resume(
    run_id: RunId,
    approve: Annotated[bool, typer.Option("--approve", help="Allow what the run asks.")] = False,
    reject: Annotated[bool, typer.Option("--reject", help="Refuse what the run asks.")] = False,
    verbose: Verbose = False,
    report: Report = None,
    as_json: Json = False,
    no_input: NoInput = False,
) -> None:
    """Answer a paused run, or go on with an interrupted one."""
    if approve and reject:
        raise InputError("Give --approve or --reject, not both.")
    from embodied_ai_architect.design.runner import SoCDesignRunner

    runner = SoCDesignRunner(progress=_progress)
    with terminal.status("Resuming"):
        resumed = runner.resume(run_id.strip(), approve if approve or reject else None)
    _finish(_converse(runner, resumed, no_input or as_json), verbose, report, as_json)


@app.command()
def show(
    run_id: RunId,
    verbose: Verbose = False,
    report: Report = None,
    as_json: Json = False,
    _no_input: NoInput = False,
) -> None:
    """Show a stored run."""
    from embodied_ai_architect.design.result import load_run

    _finish(load_run(run_id.strip()), verbose, report, as_json)


@app.command("list")
def list_(
    limit: Annotated[
        int | None,
        typer.Option(min=1, max=10**9, metavar="N", help=f"By default {_LISTED}; with --json, all."),
    ] = None,
    as_json: Json = False,
    _no_input: NoInput = False,
) -> None:
    """List the stored runs, newest first."""
    if as_json:
        terminal.emit_json(RunIndex().list_runs(limit))
        return
    limit = limit or _LISTED
    runs = RunIndex().list_runs(limit + 1)
    if not runs:
        terminal.say("No runs yet. `branes design run GOAL` starts one.")
        return
    rows = [(each["run_id"], each["verdict"] or each["status"], each["goal"]) for each in runs[:limit]]
    terminal.table(("run", "outcome", "goal"), rows, clip=True)
    if len(runs) > limit:
        terminal.say("There are older runs: --limit N shows more.")


def _policy(file: Path | None, max_iterations: int | None, review_plan: bool) -> GovernancePolicy:
    policy = GovernancePolicy.read(file) if file else GovernancePolicy()
    if max_iterations is not None:
        stated = "iteration_limit" in policy.model_fields_set
        policy = policy.replace(
            iteration_limit=min(max_iterations, policy.iteration_limit) if stated else max_iterations
        )
    if review_plan:
        policy = policy.replace(approval_required_actions=("plan", *policy.approval_required_actions))
    return policy


def _progress(entry: AuditEntry) -> None:
    terminal.update_status(f"Iteration {entry.iteration}: {entry.agent}: {entry.output_summary}")


def _converse(runner: "SoCDesignRunner", current: "DesignRun", no_input: bool) -> "DesignRun":
    """Put each pause to the person at the terminal, who may also leave it for later."""
    while current.pending and can_prompt(no_input):
        from embodied_ai_architect.cli.run_view import show_pending

        show_pending(current)
        answer = typer.prompt("Approve? y, n, or Enter to decide later", "", show_default=False)
        if not answer.strip():
            break
        if (approve := yes_or_no(answer)) is not None:
            with terminal.status("Resuming"):
                current = runner.resume(current.run_id, approve, step=current.step)
    return current


def _finish(finished: "DesignRun", verbose: bool, report: Path | None, as_json: bool) -> None:
    """Show the run, and exit with the status that stands for it."""
    if report:
        from embodied_ai_architect.report.page import write_report

        try:
            write_report(finished, report)
        except BranesError as error:
            raise InputError(f"{error} The run is stored as {finished.run_id}.") from error
    if as_json:
        terminal.emit_json(finished)
    else:
        from embodied_ai_architect.cli.run_view import show_run

        show_run(finished, verbose)
    if finished.pending:
        raise typer.Exit(NeedsAnswer.exit_status)
    raise terminal.exit_with(finished.verdict if finished.status == "complete" else "UNKNOWN")
