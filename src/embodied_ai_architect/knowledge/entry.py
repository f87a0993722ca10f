"""What every catalogue entry has."""

import re
from collections.abc import Mapping, Sequence
from typing import ClassVar, Literal
from unicodedata import normalize

from pydantic import Field

from embodied_ai_architect.base.records import Record

ASSUMED = "assumed"
_NOT_IN_A_KEY = re.compile(r"[^\w+]|_")
_LEAST_LIKENESS = 60  # percent; below it a suggestion is noise


class Entry(Record):
    """One YAML file in the folder of its kind, in the package or under the user's data folder."""

    folder: ClassVar[str]
    noun: ClassVar[str]

    format: Literal[1] = 1
    id: str = Field(pattern=r"^[a-z0-9][a-z0-9_.+-]{0,79}$")
    name: str = ""
    aliases: tuple[str, ...] = ()
    description: str = ""
    sources: dict[str, str] = Field(
        default_factory=dict,
        description="Field name (or `default`) to where its value comes from, or `assumed: the reason`.",
    )

    def source_of(self, field: str) -> str:
        """Where a value comes from; `units.gpu` covers `units.gpu.cores`. Without a source it is assumed."""
        if not field:
            return self.sources.get("default", ASSUMED)
        return self.sources.get(field) or self.source_of(field.rpartition(".")[0])

    def is_assumed(self, field: str) -> bool:
        """Whether a field's value is memory or judgement."""
        return self.source_of(field).startswith(ASSUMED)


def name_key(name: str) -> str:
    """A name without its case and punctuation, so that `Hailo 8L` meets `hailo-8l`."""
    return _NOT_IN_A_KEY.sub("", normalize("NFKC", name).lower())


def nearest(key: str, keys: Mapping[str, Sequence[str]], count: int = 5) -> list[str]:
    """The ids whose keys are most like `key`: suggestions to show, never one to pick."""
    from rapidfuzz.fuzz import ratio

    likeness = {entry_id: max(ratio(key[:200], known) for known in own) for entry_id, own in keys.items()}
    ranked = sorted(likeness, key=lambda entry_id: -likeness[entry_id])
    return [entry_id for entry_id in ranked[:count] if likeness[entry_id] >= _LEAST_LIKENESS]
