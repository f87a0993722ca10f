"""Tools that take a goal through the templates' questions. Only the person can accept an assumption."""

import shlex
from collections.abc import Iterable
from typing import Annotated

from pydantic import Field

from embodied_ai_architect.base.records import Record
from embodied_ai_architect.qualification.answer_files import progress_file, write_answers
from embodied_ai_architect.qualification.answer_values import is_unknown
from embodied_ai_architect.qualification.answers import topic_of
from embodied_ai_architect.qualification.qualifier import GoalQualifier
from embodied_ai_architect.qualification.questions import CONFIRMATION
from embodied_ai_architect.qualification.result import Fact, Qualification, Question
from embodied_ai_architect.tools.definition import Ask, Brief, Tool
from embodied_ai_architect.tools.prompts import Prompt
from embodied_ai_architect.tools.session import Answer, Goal, Session


class OpenQuestion(Record):
    """Answer under `id`, with an option, a list of options, or the user's own words."""

    id: str
    text: str
    options: tuple[str, ...]
    multi_select: bool
    default: str | None = Field(description="What the user can accept in place of an answer.")


class GoalReport(Brief):
    """Whether a goal can be designed for, and what to ask if not."""

    qualified: bool
    goal_id: str
    tangibility_score: float
    pushback: str
    questions: tuple[OpenQuestion, ...]
    understood: tuple[str, ...] = Field(description="Each value, and where it came from.")
    warnings: tuple[str, ...]
    assumptions: tuple[str, ...] = Field(description="Proposed, and not applied until the user accepts them.")
    command: str | None = Field(None, description="For the user to run, to accept the assumptions.")
    next: str


@Tool
def qualify_goal(
    session: Session, goal: Annotated[str, Field(description="The user's own words, unchanged.")]
) -> GoalReport:
    """Is this goal definite enough to design for? If not, gives the questions to put to the user."""
    return _keep(session, session.goal(goal))


@Tool
def refine_goal(
    session: Session,
    goal_id: Annotated[str, Field(description="From `qualify_goal`.")],
    answers: Annotated[
        dict[str, Answer],
        Field(
            description="The user's answers by question id. \"don't know\" proposes that question's default."
        ),
    ],
    propose_defaults: Annotated[
        bool, Field(description="Ask the user to accept defaults for all that is still open.")
    ] = False,
) -> GoalReport | Ask[GoalReport]:
    """Add the user's answers to a goal, and judge it again. Earlier answers are kept."""
    earlier = session.goal(goal_id)
    answered = {topic_of(key) for key in answers}
    kept = {key: answer for key, answer in earlier.answers.items() if topic_of(key) not in answered}
    goal = earlier.replace(
        answers=kept | answers | ({CONFIRMATION: "yes"} if propose_defaults else {}),
        round_number=earlier.round_number + 1,
    )
    defaults = in_words(fact for fact in assess(goal).understood if fact.provenance == "default")
    new = tuple(line for line in defaults if line not in goal.accepted)
    if not new:
        return _keep(session, goal)
    question = "\n".join((f'Accept these assumptions for "{goal.text}"?', *(f"- {line}" for line in new)))

    def settle(accepted: bool | None) -> GoalReport:
        if accepted is not None:
            session.guard.record("human", CONFIRMATION, goal.text, "; ".join(new), human_approved=accepted)
        if accepted:
            return _keep(session, goal.replace(accepted=defaults))
        report = _keep(session, _without_defaults(goal)).replace(assumptions=new)
        if accepted is None:
            return report.replace(command=_command_to_accept(goal), next=Prompt.ACCEPT_BY_COMMAND.value)
        return report.replace(next=Prompt.NOT_ACCEPTED.value)

    return Ask(question, settle)


def assess(goal: Goal) -> Qualification:
    """The qualifier's judgement, with the answers so far."""
    return GoalQualifier().assess(goal.text, goal.answers, round_number=goal.round_number)


def in_words(facts: Iterable[Fact]) -> tuple[str, ...]:
    """A line for each value of a spec, with where it came from."""
    return tuple(f"{fact.label}: {fact.value} ({fact.provenance})" for fact in facts)


def report_on(goal: Goal) -> GoalReport:
    """Where a goal stands."""
    judged = assess(goal)
    return GoalReport(
        qualified=judged.qualified,
        goal_id=goal.id,
        tangibility_score=judged.tangibility_score,
        pushback=judged.pushback,
        questions=tuple(map(_open_question, judged.questions)),
        understood=in_words(judged.understood),
        warnings=(*judged.warnings, *(f"Not used: {number}." for number in judged.unused_numbers)),
        assumptions=judged.assumptions,
        next=Prompt.DESIGN if judged.qualified else Prompt.ASK,
        source=judged,
    )


def _keep(session: Session, goal: Goal) -> GoalReport:
    report = report_on(goal)
    session.goals[goal.id] = goal
    return report


def _without_defaults(goal: Goal) -> Goal:
    real = {
        key: value for key, value in goal.answers.items() if key != CONFIRMATION and not is_unknown(value)
    }
    return goal.replace(answers=real)


def _command_to_accept(goal: Goal) -> str:
    # The file is named by its content, so that a later call cannot change what this command accepts.
    path = progress_file(goal.model_dump_json(include={"text", "answers"}))
    write_answers(path, goal.answers)
    options = ["--answers", str(path), "--save", f"spec-{path.stem[:8]}"]
    return shlex.join(["branes", "design", "qualify", *options, "--", goal.text])


def _open_question(question: Question) -> OpenQuestion:
    return OpenQuestion(
        **question.model_dump(include={"id", "text", "multi_select", "default"}),
        options=tuple(option.value for option in question.options),
    )
