"""From a goal and the answers so far to a spec, or to the questions that stand in its way."""

from collections.abc import Callable, Mapping
from copy import deepcopy

from embodied_ai_architect.base.errors import InputError
from embodied_ai_architect.qualification.answers import apply_answers, apply_default, topic_of
from embodied_ai_architect.qualification.draft import Doubt, Draft
from embodied_ai_architect.qualification.fields import POWER
from embodied_ai_architect.qualification.implications import imply
from embodied_ai_architect.qualification.questions import CONFIRMATION, is_doubt, open_questions
from embodied_ai_architect.qualification.reading.reader import read_goal
from embodied_ai_architect.qualification.result import Option, Qualification, Question
from embodied_ai_architect.qualification.scorecard import dimensions_of, facts_of, pushback, score_of
from embodied_ai_architect.qualification.tangibility import assess_tangibility
from embodied_ai_architect.specs.system import SystemSpec

PROPOSING_ROUND = 3
LAST_ROUND = 5
_MOST_ANSWERS = 100


class GoalQualifier:
    """Offline and deterministic. It keeps no state: each call takes the goal and all the answers so far."""

    def assess(
        self,
        goal: str | SystemSpec,
        answers: Mapping[str, object] | None = None,
        *,
        accept_defaults: bool = False,
        round_number: int = 1,
    ) -> Qualification:
        """Judge a goal, or a spec to be completed. `answers` are by question id, or by a field's path."""
        answers = dict(answers or {})
        if len(answers) > _MOST_ANSWERS or not all(isinstance(key, str) for key in answers):
            raise InputError(f"Give at most {_MOST_ANSWERS} answers, each under the id of its question.")
        accepted = _is_yes(answers.pop(CONFIRMATION, False)) or accept_defaults
        text = goal if isinstance(goal, str) else goal.goal
        draft = read_goal(goal) if isinstance(goal, str) else Draft.of(goal)
        unknown = apply_answers(answers, draft, text)
        _take_defaults(draft, lambda q: topic_of(q.id) in unknown or (accepted and q.required))
        result = _judge(draft, text, unknown, round_number)
        if not isinstance(goal, str):
            result = result.replace(spec=result.spec.replace(name=goal.name))
        return result if result.qualified or round_number < PROPOSING_ROUND else _propose(result, draft)


def _is_yes(answer: object) -> bool:
    word = str(answer).strip().lower()
    if word not in ("yes", "y", "true", "no", "n", "false"):
        raise InputError(f"{CONFIRMATION}: answer yes or no, not {answer!r:.60}.")
    return word[0] in "yt"


def _completed(draft: Draft) -> Draft:
    """A copy with all that is implied, so that a later answer or default can still take its place."""
    draft = deepcopy(draft)
    unclear = [stray for stray in draft.strays if POWER in stray.paths]
    if unclear and POWER not in draft.values | draft.doubts:
        said = unclear[0]
        question = (
            f'It is not clear what the {said.text} in "{said.clause}" is for. What may the compute draw?'
        )
        draft.doubt(Doubt(POWER, question))
        draft.strays.remove(said)
    imply(draft)
    draft.to_verify += [stray.clause for stray in draft.strays]
    draft.to_verify += [doubt.text.partition(". ")[0] for doubt in draft.doubts.values() if not doubt.blocks]
    return draft


def _take_defaults(draft: Draft, is_wanted: Callable[[Question], bool]) -> None:
    """One at a time, since a default may imply the answers to later questions."""
    tried: set[str] = set()
    while True:
        whole = _completed(draft)
        wanted = (q for q in open_questions(whole, whole.spec("")) if q.default and is_wanted(q))
        if not (question := next((q for q in wanted if q.id not in tried), None)):
            return
        tried.add(question.id)
        apply_default(question.id, draft)


def _judge(draft: Draft, goal: str, unknown: list[str], round_number: int) -> Qualification:
    draft = _completed(draft)
    spec = draft.spec(goal)
    verdict = assess_tangibility(spec)
    qualified = verdict.is_tangible and not any(doubt.blocks for doubt in draft.doubts.values())
    dimensions = dimensions_of(draft, verdict)
    still_open = [q for q in open_questions(draft, spec) if q.required or topic_of(q.id) not in unknown]
    pressing = [
        q
        for q in still_open
        if q.required or is_doubt(q, draft) or (topic_of(q.id) == "kind" and not qualified)
    ]
    return Qualification(
        goal=goal,
        qualified=qualified,
        tangibility_score=score_of(dimensions),
        dimensions=dimensions,
        next_questions=tuple(map(str, pressing)),
        questions=tuple(pressing),
        optional_questions=tuple(q for q in still_open if q not in pressing),
        pushback="" if qualified else pushback(draft, dimensions),
        spec=spec,
        provenance=spec.provenance,
        understood=facts_of(draft),
        ruled_out=tuple(dict.fromkeys(draft.ruled_out)),
        unused_numbers=tuple(dict.fromkeys(draft.unused_numbers)),
        warnings=tuple(dict.fromkeys(draft.warnings)),
        assumptions=(),
        round_number=round_number,
    )


def _propose(result: Qualification, draft: Draft) -> Qualification:
    """With the defaults that would close the gaps. In the last round, accepting them is the one question."""
    assumed = deepcopy(draft)
    _take_defaults(assumed, lambda question: question.required)
    outcome = _judge(assumed, result.goal, [], result.round_number)
    assumptions = tuple(
        f"{fact.label}: {fact.value}"
        for fact in outcome.understood
        if fact.provenance == "default" and fact not in result.understood
    )
    if result.round_number < LAST_ROUND or not outcome.qualified:
        return result.replace(assumptions=assumptions)
    question = Question(
        id=CONFIRMATION,
        text=f"Design on these assumptions? {'; '.join(assumptions)}.",
        options=(Option(value="yes", label="yes"), Option(value="no", label="no")),
    )
    return result.replace(assumptions=assumptions, questions=(question,), next_questions=(str(question),))
