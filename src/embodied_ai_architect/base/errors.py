"""The errors that users see. Each names its cause and carries the command's exit status."""

from collections.abc import Sequence


class BranesError(Exception):
    """A problem that the user can put right."""

    exit_status = 2


class InputError(BranesError, ValueError):
    """An argument or file is wrong."""


class StorageError(BranesError):
    """Stored data cannot be read or written. Nothing has been overwritten."""


class NeedsAnswer(BranesError):
    """The work cannot go on until the user answers."""

    exit_status = 3


class UnknownName(InputError):
    """A name matches nothing; `candidates` are the nearest ids."""

    def __init__(self, kind: str, name: str, candidates: Sequence[str] = ()) -> None:
        hint = f" Nearest: {', '.join(candidates)}." if candidates else ""
        super().__init__(f"Unknown {kind} {name!r}.{hint}")
        self.candidates = tuple(candidates)


class AmbiguousName(NeedsAnswer):
    """A name fits several entries; `candidates` are their ids."""

    def __init__(self, kind: str, name: str, candidates: Sequence[str]) -> None:
        super().__init__(f"Which {kind} is {name!r}? It could be: {', '.join(candidates)}.")
        self.kind = kind
        self.candidates = tuple(candidates)


class MissingExtra(BranesError):
    """A feature needs an optional dependency."""

    def __init__(self, feature: str, extra: str) -> None:
        super().__init__(
            f'{feature} needs the `{extra}` extra. In the project\'s folder, run: pip install ".[{extra}]"'
        )
