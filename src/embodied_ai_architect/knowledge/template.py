"""What is usual for one kind of platform, and the questions that make a goal for it tangible."""

from typing import ClassVar

from pydantic import Field

from embodied_ai_architect.base.errors import InputError
from embodied_ai_architect.base.records import Fraction, Positive, Record
from embodied_ai_architect.knowledge.entry import Entry
from embodied_ai_architect.knowledge.store import catalogue
from embodied_ai_architect.specs.kinds import PlatformType, TaskKind

GENERIC = "generic"
_INHERITED = ("platform_type", "compute_share", "compute_mass_share", "questions")
_MERGED = ("implies", "targets", "result_rates_hz", "defaults", "modalities", "sensors")

Answer = float | str | tuple[str, ...]


class TemplateQuestion(Record):
    """The id says what is asked: a topic, `<platform>_type`, or the dotted path of a spec's field."""

    id: str
    text: str
    options: tuple[str, ...] = ()


class Target(Record):
    """How well a task is usually done."""

    min_object_size_m: Positive | None = None
    range_m: Positive | None = None
    least_fps: Positive | None = Field(None, description="However slowly the results are taken.")


class Template(Entry):
    """Whatever it leaves out comes from the template that it extends."""

    folder: ClassVar[str] = "templates"
    noun: ClassVar[str] = "template"

    extends: str = GENERIC
    platform_type: PlatformType | None = None
    keywords: str = Field("", description="Phrases, between commas, that name this platform.")
    weak_keywords: str = Field("", description="The same, but only if no keyword names a platform.")
    hints: str = Field("", description="Phrases that pick this kind once the template it extends is known.")
    implies: dict[str, Answer] = Field(default_factory=dict, description="By dotted path in the spec.")
    compute_share: Fraction | None = Field(None, description="Of the whole platform's mean power.")
    compute_mass_share: Fraction | None = Field(None, description="The most, of the whole platform's mass.")
    targets: dict[TaskKind, Target] = Field(default_factory=dict)
    result_rates_hz: dict[str, Positive] = Field(
        default_factory=dict, description="How often each consumer, or `any` other, takes a result."
    )
    modalities: dict[str, str] = Field(default_factory=dict, description="What each environment calls for.")
    sensors: dict[str, str] = Field(default_factory=dict, description="A catalogue id for each modality.")
    questions: tuple[TemplateQuestion, ...] = ()
    defaults: dict[str, Answer] = Field(default_factory=dict, description="What `don't know` means, by id.")


def load_template(name: str) -> Template:
    """A template with all that it inherits."""
    chain = lineage(name)
    inherited = {
        field: next(filter(None, (getattr(template, field) for template in chain)), getattr(chain[0], field))
        for field in _INHERITED
    }
    merged = {
        field: {key: value for template in reversed(chain) for key, value in getattr(template, field).items()}
        for field in _MERGED
    }
    return chain[0].replace(**inherited, **merged)


def lineage(name: str) -> list[Template]:
    """A template as it is written, then each that it extends, up to the generic one."""
    chain = [catalogue().get(Template, name)]
    while chain[-1].id != GENERIC:
        parent = catalogue().get(Template, chain[-1].extends)
        if parent in chain:
            raise InputError(f"The template {parent.id} extends itself. Let it extend {GENERIC}.")
        chain.append(parent)
    return chain


def kinds_of(name: str) -> list[Template]:
    """The templates that extend this one."""
    return [t for t in catalogue().all(Template) if t.extends == name and t.id != GENERIC]


def template_for(platform: str) -> str:
    """The id of the template that covers a whole platform type."""
    return GENERIC if platform == "other" else platform
