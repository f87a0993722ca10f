"""A conversation as it is stored, so that a later process can continue it."""

import os
from datetime import datetime
from pathlib import Path
from typing import Literal, Self

from pydantic import Field, JsonValue, ValidationError

from embodied_ai_architect.base.errors import InputError, StorageError, UnknownName
from embodied_ai_architect.base.files import home, read_text, write_file
from embodied_ai_architect.base.records import Record
from embodied_ai_architect.chat.endpoint import without_keys
from embodied_ai_architect.design.governance import AuditEntry, GovernancePolicy
from embodied_ai_architect.tools.session import Goal

LATEST = "latest"
_MAX_BYTES = 2**26


class Exchange(Record):
    """A tool's arguments and its result."""

    arguments: dict[str, JsonValue]
    result: dict[str, JsonValue]


class Conversation(Record):
    """It holds no key, and does not decide where the next request goes."""

    format: Literal[1] = 1
    id: str = Field(default_factory=lambda: f"{datetime.now():%Y%m%d}-{os.urandom(3).hex()}")
    policy: GovernancePolicy = Field(default_factory=GovernancePolicy)
    audit_log: tuple[AuditEntry, ...] = ()
    said: tuple[str, ...] = Field((), description="The person's messages.")
    goals: tuple[Goal, ...] = ()
    evidence: tuple[Exchange, ...] = Field((), description="What a follow-up question may be answered from.")
    withheld: str | None = Field(None, description="Why the last reply was cut short.")
    messages: JsonValue = Field([], description="As pydantic-ai writes them.")

    @classmethod
    def load(cls, conversation_id: str) -> Self:
        """A stored conversation, by its id or as `latest`."""
        known = conversation_ids()
        if not known:
            raise InputError("There is no earlier conversation to continue.")
        if conversation_id != LATEST and conversation_id not in known:
            raise UnknownName("conversation", conversation_id, known[:5])
        path = _path(known[0] if conversation_id == LATEST else conversation_id)
        try:
            return cls.model_validate_json(read_text(path, _MAX_BYTES))
        except ValidationError as error:
            raise StorageError(f"{path} is damaged or from a newer version.") from error

    def save(self) -> None:
        """Replace the stored conversation."""
        write_file(_path(self.id), without_keys(self.model_dump_json()))


def conversation_ids() -> list[str]:
    """The stored conversations, the most recently used first."""
    paths = _path("*").parent.glob("*.json")
    return [path.stem for path in sorted(paths, key=lambda path: -path.stat().st_mtime_ns)]


def _path(conversation_id: str) -> Path:
    return home() / "chats" / f"{conversation_id}.json"
