"""The questions of a vague goal, one at a time. Each answer is on disk before the next is asked for."""

import signal
from collections.abc import Mapping, Sequence
from enum import Enum

import questionary
import typer

from embodied_ai_architect.base.errors import InputError
from embodied_ai_architect.cli import terminal
from embodied_ai_architect.cli.assessment import show_scorecard, show_understood
from embodied_ai_architect.qualification.answer_files import progress_file, read_answers, write_answers
from embodied_ai_architect.qualification.fields import number_at
from embodied_ai_architect.qualification.qualifier import GoalQualifier
from embodied_ai_architect.qualification.result import Qualification, Question
from embodied_ai_architect.specs.system import SystemSpec

_DONT_KNOW = "don't know"


class _Move(Enum):
    ACCEPT = "Accept"
    CHANGE = "Change a number"
    TYPE = "Something else (type it)"
    BACK = "Go back"


class Questionnaire:
    """`given` are answers from a file, which stand throughout."""

    def __init__(self, goal: str | SystemSpec, given: Mapping[str, object], accept_defaults: bool) -> None:
        self._goal, self._given, self._accept_defaults = goal, given, accept_defaults
        self._file = progress_file(goal if isinstance(goal, str) else goal.model_dump_json())
        self._answers = read_answers(self._file) if self._file.exists() else {}

    def run(self) -> Qualification:
        """Ask until the user accepts the result. Ctrl-C leaves the answers for the next time."""
        try:
            result = self._assess(self._answers)
        except InputError as error:
            raise InputError(f"{self._file}: {error} Delete the file to start again.") from error
        if self._answers:
            terminal.say(f"Carrying on from your {len(self._answers)} earlier answers.")
        terminal.say(result.pushback)
        try:
            while not self._step(result):
                result = self._assess(self._answers)
        except (KeyboardInterrupt, EOFError):
            if self._answers:
                terminal.warn(
                    f"Your answers are kept in {self._file}. The same command carries on from them."
                )
            raise typer.Exit(128 + signal.SIGINT) from None
        self._file.unlink(missing_ok=True)
        return result

    def _assess(self, answers: Mapping[str, object]) -> Qualification:
        return GoalQualifier().assess(
            self._goal, {**self._given, **answers}, accept_defaults=self._accept_defaults
        )

    def _step(self, result: Qualification) -> bool:
        """One question, or the review. True once the user accepts."""
        show_scorecard(result)
        optional = (q for q in result.optional_questions if q.id not in self._answers)
        if question := next(iter((*result.questions, *optional)), None):
            terminal.say()
            self._record(question, self._ask(question))
            return False
        show_understood(result)
        terminal.say()
        move = self._choose("Is this right?", self._moves(_Move.ACCEPT, _Move.CHANGE))
        if move is _Move.CHANGE:
            self._change(result)
        elif move is _Move.BACK:
            self._go_back()
        return move is _Move.ACCEPT

    def _ask(self, question: Question) -> object:
        text = terminal.printable(question.text)
        if not question.options:
            return self._type(question)
        choices = [questionary.Choice(terminal.printable(o.label), o.value) for o in question.options]
        if question.default or not question.required:
            choices.append(questionary.Choice(f"Don't know ({question.default or 'skip'})", _DONT_KNOW))
        choices += self._moves(_Move.TYPE)
        if question.multi_select:
            hint = "(space to tick, enter to go on)"
            ticked = questionary.checkbox(text, choices, instruction=hint, validate=_is_sound).unsafe_ask()
            answer = ticked[0] if len(ticked) == 1 else ticked
        else:
            answer = self._choose(text, choices)
        return self._type(question) if answer is _Move.TYPE else answer

    def _type(self, question: Question) -> object:
        hints = (
            [f"enter alone: {question.default or 'skip'}"]
            if question.default or not question.required
            else []
        )
        hint = f"({'; '.join([*hints, 'back: go back'])})"
        typed = questionary.text(terminal.printable(question.text), instruction=hint).unsafe_ask().strip()
        return _Move.BACK if typed.lower() == "back" else typed or _DONT_KNOW

    def _change(self, result: Qualification) -> None:
        numbers = [fact for fact in result.understood if number_at(fact.path)]
        fact = self._choose("Which?", [questionary.Choice(f"{f.label}: {f.value}", f) for f in numbers])
        chosen = next(each for each in numbers if each is fact)
        typed = questionary.text(f"{chosen.label} (enter alone: {chosen.value})").unsafe_ask()
        if typed.strip():
            self._record(Question(id=chosen.path, text=chosen.label), typed)

    def _record(self, question: Question, answer: object) -> None:
        if answer is _Move.BACK:
            self._go_back()
            return
        answers = {key: old for key, old in self._answers.items() if key != question.id} | {
            question.id: answer
        }
        try:
            still_open = [each.id for each in self._assess(answers).questions]
        except InputError as error:
            terminal.warn(str(error))
            return
        if question.id in still_open:
            terminal.warn("That does not settle it, and nothing can be assumed here.")
        else:
            self._keep(answers)

    def _go_back(self) -> None:
        self._keep(dict(list(self._answers.items())[:-1]))

    def _keep(self, answers: dict[str, object]) -> None:
        write_answers(self._file, answers)
        self._answers = answers

    def _moves(self, *moves: _Move) -> list[questionary.Choice]:
        offered = (*moves, _Move.BACK) if self._answers else moves
        return [questionary.Choice(move.value, move) for move in offered]

    @staticmethod
    def _choose(text: str, choices: Sequence[questionary.Choice]) -> object:
        return questionary.select(text, choices).unsafe_ask()


def _is_sound(ticked: Sequence[object]) -> bool | str:
    if not ticked:
        return "Tick at least one, with the space bar."
    stands_alone = any(isinstance(each, _Move) or each == _DONT_KNOW for each in ticked)
    return "Tick either options, or one of the lines below them." if stands_alone and ticked[1:] else True
