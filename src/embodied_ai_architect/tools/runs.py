"""Tools that start, resume and read design runs. Only the person can approve a step."""

from typing import Annotated

from pydantic import Field

from embodied_ai_architect.base.errors import InputError, NeedsAnswer
from embodied_ai_architect.base.records import Record
from embodied_ai_architect.design.result import DesignRun, list_runs, load_run
from embodied_ai_architect.design.run_index import RunStatus
from embodied_ai_architect.design.runner import SoCDesignRunner
from embodied_ai_architect.qualification.draft import Draft
from embodied_ai_architect.qualification.scorecard import facts_of
from embodied_ai_architect.report.run_wording import deciding
from embodied_ai_architect.specs.kinds import DesignTarget, Objective
from embodied_ai_architect.specs.store import check_name, load_spec
from embodied_ai_architect.specs.system import SystemSpec
from embodied_ai_architect.tools.authorship import unsaid
from embodied_ai_architect.tools.definition import Ask, Tool
from embodied_ai_architect.tools.feasibility import Judgement, figures, limited
from embodied_ai_architect.tools.goals import assess, in_words
from embodied_ai_architect.tools.prompts import Prompt
from embodied_ai_architect.tools.session import Goal, Session

_STEPS_SHOWN = 6
_RUNS_LISTED = 10
_GOAL_CHARACTERS = 200

RunId = Annotated[str, Field(description="From `design_soc` or `recent_runs`.")]


class RunReport(Judgement):
    """A run. Until its status is complete, the verdict is on the design so far."""

    run_id: str
    status: RunStatus
    spec: tuple[str, ...] = Field(description="What the design rests on: each value, and where it came from.")
    steps: tuple[str, ...] = Field(description="The last changes.")
    stopped_by: str | None = Field(description="Null if no step could better the design.")
    build_or_buy: str | None
    pending: str | None = Field(description="The question that waits for the user.")
    command: str | None = Field(description="For the user to run, to answer it.")
    next: str | None


class RunLine(Record):
    """One stored run."""

    verdict: str | None
    run_id: str
    status: RunStatus
    started: str
    goal: str


class RecentRuns(Record):
    """The newest first."""

    runs: tuple[RunLine, ...]


@Tool
def design_soc(
    session: Session,
    goal: Annotated[str | None, Field(description="A `goal_id`, or the user's own words.")] = None,
    spec: Annotated[str | None, Field(description="The name of a stored spec, in place of a goal.")] = None,
    target: Annotated[DesignTarget | None, Field(description="Boards, a custom SoC, or either.")] = None,
    objective: Annotated[Objective | None, Field(description="What decides among passing designs.")] = None,
) -> RunReport | Ask[RunReport]:
    """Choose or size the compute, and improve it until it meets every limit. Refuses an unqualified goal."""
    if (goal is None) == (spec is None):
        raise InputError("Give either goal or spec.")

    def start(tangible: SystemSpec) -> RunReport | Ask[RunReport]:
        runner = SoCDesignRunner(session.guard.policy)
        run = runner.start(tangible, target=target, objective=objective, audit_log=session.guard.audit_log)
        return _go_on(session, run)

    if goal is None:
        return start(load_spec(check_name(spec or "")))
    known = session.goal(goal)
    tangible = _qualified(session, known)
    if session.said is None or not (doubtful := unsaid(known, session.said)):
        return start(tangible)

    def settle(confirmed: bool | None) -> RunReport | Ask[RunReport]:
        if confirmed is not None:
            session.guard.record(
                "human", "confirm_spec", known.text, "; ".join(doubtful), human_approved=confirmed
            )
        if not confirmed:
            raise NeedsAnswer(f"{Prompt.UNCONFIRMED} These are not theirs: {'; '.join(doubtful)}.")
        return start(tangible)

    heading = f"These are the model's words, not yours: {'; '.join(doubtful)}. Design on this spec?"
    return Ask("\n- ".join((heading, *_spec_lines(tangible))), settle)


@Tool
def resume_run(session: Session, run_id: RunId) -> RunReport | Ask[RunReport]:
    """Go on with a paused or interrupted run. The user is asked for any approval; you cannot give it."""
    run = load_run(run_id)
    return _go_on(session, run if run.pending else SoCDesignRunner().resume(run_id))


@Tool
def read_run(run_id: RunId) -> RunReport:
    """A stored run: its verdict, its design and the spec that it rests on."""
    return _report(load_run(run_id))


@Tool
def recent_runs() -> RecentRuns:
    """The latest stored runs."""
    lines = (dict(run, goal=run["goal"][:_GOAL_CHARACTERS]) for run in list_runs(_RUNS_LISTED))
    return RecentRuns(runs=tuple(map(RunLine.model_validate, lines)))


def _qualified(session: Session, goal: Goal) -> SystemSpec:
    judged = assess(goal)
    session.goals[goal.id] = goal
    if not judged.qualified:
        questions = (f"[{question.id}] {question}" for question in judged.questions)
        raise NeedsAnswer(
            "\n".join((f"Refused: {goal.id} is not qualified.", judged.pushback, *questions, Prompt.ASK))
        )
    return judged.spec


def _go_on(session: Session, run: DesignRun) -> RunReport | Ask[RunReport]:
    """Put each pause to the person. One that gets no answer stays stored."""
    session.runs.append(run.run_id)
    report = _report(run)

    def answer(approve: bool | None) -> RunReport | Ask[RunReport]:
        if approve is None:
            return report
        return _go_on(session, SoCDesignRunner().resume(run.run_id, approve, step=run.step))

    return Ask(f"Run {run.run_id}: {report.pending}", answer) if report.pending else report


def _report(run: DesignRun) -> RunReport:
    steps = run.optimization_history[-_STEPS_SHOWN:]
    diagnosis = (run.diagnosis.summary, *(r.text for r in run.diagnosis.relaxations)) if run.diagnosis else ()
    waits = Prompt.RESUME if run.status == "interrupted" else None
    return RunReport(
        verdict=run.verdict,
        summary=run.summary,
        design=run.assessment.design.label if run.assessment else None,
        results=limited(run.results),
        figures=figures(run.results),
        to_verify=run.to_verify,
        suggestions=diagnosis,
        run_id=run.run_id,
        status=run.status,
        spec=_spec_lines(run.spec) if run.spec else (),
        steps=tuple(f"{step.verdict} after: {step.change}" for step in steps),
        stopped_by=run.stopped_by,
        build_or_buy=run.build_or_buy.summary if run.build_or_buy else None,
        pending=_pending(run),
        command=f"branes design resume {run.run_id} --approve  # or --reject" if run.pending else None,
        next=Prompt.APPROVE_BY_COMMAND if run.pending else waits,
        source=run,
    )


def _pending(run: DesignRun) -> str | None:
    """The question, with what is needed to answer it."""
    if run.pending is None:
        return None
    judged = run.pending.proposal.predicted if run.pending.proposal else run.assessment
    if judged is None:
        return f"{run.pending.question} Its tasks: {', '.join(task.id for task in run.task_graph.tasks)}."
    heading = f"{run.pending.question}\nThat gives {judged.verdict} with {judged.design.label}."
    return "\n- ".join((heading, *(result.summary for result in deciding(judged).values())))


def _spec_lines(spec: SystemSpec) -> tuple[str, ...]:
    return in_words(facts_of(Draft.of(spec)))
