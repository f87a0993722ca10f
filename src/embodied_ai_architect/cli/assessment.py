"""A qualification on the terminal."""

from embodied_ai_architect.cli import terminal
from embodied_ai_architect.qualification.fields import spoken
from embodied_ai_architect.qualification.result import Qualification, Question

_MARKS = {"specified": "[x]", "partial": "[~]", "missing": "[ ]"}


def show_assessment(qualification: Qualification) -> None:
    """The verdict, the scorecard, what was understood and what to answer."""
    terminal.say(qualification.pushback or "The goal is tangible.")
    show_scorecard(qualification)
    show_understood(qualification)
    if qualification.questions:
        terminal.heading("Questions")
        for number, question in enumerate(qualification.questions, 1):
            _show_question(number, question)
        terminal.say("\nAdd the answers to the goal, or give them by their [id] in --answers FILE.")
    if not qualification.qualified and all(q.default for q in qualification.questions if q.required):
        terminal.say("--accept-defaults takes the defaults.")


def show_scorecard(qualification: Qualification) -> None:
    """One line for each dimension."""
    terminal.heading(f"Tangibility {qualification.tangibility_score:.0%}")
    rows = (
        (
            _MARKS[d.status],
            spoken(name),
            "; ".join(filter(None, (d.value, d.missing and f"needs {d.missing}"))),
        )
        for name, d in qualification.dimensions.items()
    )
    terminal.table((), rows, indent=2)


def show_understood(qualification: Qualification) -> None:
    """Each value with where it came from, and all that no value holds."""
    if qualification.understood:
        terminal.heading("Understood")
        terminal.table((), ((f.label, f.provenance, f.value) for f in qualification.understood), indent=2)
    lists = {
        "Ruled out": tuple(map(spoken, qualification.ruled_out)),
        "Numbers not used": qualification.unused_numbers,
        "To verify by test": qualification.spec.to_verify,
        "Warnings": qualification.warnings,
    }
    for title, lines in lists.items():
        if lines:
            terminal.heading(title)
            terminal.say("\n".join(f"- {line}" for line in lines), indent=2)


def _show_question(number: int, question: Question) -> None:
    terminal.say(f"{number}. {question.text} [{question.id}]", indent=2)
    if question.options:
        choices = ", ".join(option.value for option in question.options)
        terminal.say(f"{'Any' if question.multi_select else 'One'} of: {choices}", indent=5)
    if question.default:
        terminal.say(f"Default: {question.default}", indent=5)
