"""What the qualifier says about a goal."""

from typing import Literal

from pydantic import Field

from embodied_ai_architect.base.records import Fraction, Record
from embodied_ai_architect.specs.kinds import Provenance
from embodied_ai_architect.specs.system import SystemSpec


class Option(Record):
    """`value` is what to answer."""

    value: str
    label: str


class Question(Record):
    """Answer under `id`, with an option's value, a list of them, your own words, or `don't know`."""

    id: str
    text: str
    options: tuple[Option, ...] = ()
    multi_select: bool = False
    required: bool = Field(True, description="Whether the goal cannot be designed for without an answer.")
    default: str | None = Field(None, description="What `don't know` means. None if nothing can be assumed.")

    def __str__(self) -> str:
        choices = ", ".join(option.value for option in self.options)
        return f"{self.text} ({choices})" if choices else self.text


class Dimension(Record):
    """One line of the scorecard."""

    status: Literal["specified", "partial", "missing"]
    value: str | None = None
    missing: str | None = None


class Fact(Record):
    """One value of the spec, in words."""

    path: str
    label: str
    value: str
    provenance: Provenance


class Qualification(Record):
    """Whether a goal can be designed for, what was understood, and what to ask next."""

    goal: str
    qualified: bool
    tangibility_score: Fraction
    dimensions: dict[str, Dimension]
    next_questions: tuple[str, ...] = Field(description="In dependency order.")
    questions: tuple[Question, ...] = Field(description="The same, with their ids and options.")
    optional_questions: tuple[Question, ...] = Field(description="Answers to these would sharpen the design.")
    pushback: str = Field(description="Why the goal cannot be designed for; empty if it can.")
    spec: SystemSpec
    provenance: dict[str, Provenance]
    understood: tuple[Fact, ...]
    ruled_out: tuple[str, ...] = Field(description="Tasks and sensors that the goal says it does not need.")
    unused_numbers: tuple[str, ...]
    warnings: tuple[str, ...]
    assumptions: tuple[str, ...] = Field(description="Proposed from round 3, and not applied until accepted.")
    round_number: int
