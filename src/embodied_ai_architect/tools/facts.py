"""Tools that read the catalogue."""

from typing import Annotated

from pydantic import Field

from embodied_ai_architect.base.records import Record
from embodied_ai_architect.knowledge import lookup, search
from embodied_ai_architect.tools.arguments import Hardware
from embodied_ai_architect.tools.definition import Tool


class Facts(Record):
    """What the catalogue holds on one entry."""

    id: str
    name: str
    description: str
    facts: tuple[lookup.Fact, ...]


class SimilarUseCases(Record):
    """The most alike first."""

    use_cases: tuple[search.SimilarUseCase, ...]


@Tool
def get_hardware_spec(
    hardware: Hardware,
    spec: Annotated[
        str | None, Field(description="Only this, such as memory_gb, peak_gops, modes or runtimes.")
    ] = None,
) -> Facts:
    """Exact facts on a device, each with its source. Its runtimes are listed only on request."""
    found = lookup.get_hardware_spec(hardware, spec)
    facts = tuple(fact for fact in found.facts if spec or ".runtimes." not in fact.name)
    return Facts(id=found.id, name=found.name, description=found.description, facts=facts)


@Tool
def get_usecase_requirements(
    use_case: Annotated[str, Field(description="An id, as `find_similar_usecases` gives it.")],
) -> Facts:
    """The tasks and limits of a use case, each with its source."""
    found = lookup.get_usecase_requirements(use_case)
    return Facts(id=found.id, name=found.name, description=found.description, facts=found.requirements)


@Tool
def find_similar_usecases(
    description: Annotated[str, Field(description="What the robot does, in plain words.")],
) -> SimilarUseCases:
    """The known use cases that are most like a description."""
    return SimilarUseCases(use_cases=tuple(search.find_similar_usecases(description)))
