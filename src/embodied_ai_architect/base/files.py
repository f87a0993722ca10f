"""The user's data folder, and reading and writing files with clear errors."""

import os
from functools import lru_cache
from pathlib import Path
from typing import BinaryIO

from embodied_ai_architect.base.errors import InputError, StorageError


def home() -> Path:
    """The folder that holds everything stored: `BRANES_HOME`, or `~/.embodied-ai`."""
    return _folder(os.environ.get("BRANES_HOME") or os.path.expanduser("~/.embodied-ai"))  # noqa: PTH111


@lru_cache(8)
def _folder(name: str) -> Path:
    """Kept, since every look-up in the catalogue asks for it."""
    return Path(name).expanduser()


def read_text(path: Path, max_bytes: int, stream: BinaryIO | None = None) -> str:
    """A UTF-8 file's text, refused if it is larger than `max_bytes`. A `stream` is read in its place."""
    try:
        with stream or path.open("rb") as file:
            content = file.read(max_bytes + 1)
        if len(content) > max_bytes:
            raise InputError(f"{path} is larger than the limit of {max_bytes / 2**20:g} MiB.")
        return content.decode("utf-8-sig")
    except OSError as error:
        raise InputError(f"Cannot read {path}: {error.strerror}.") from error
    except UnicodeDecodeError as error:
        raise InputError(f"{path} is not UTF-8 text. Save it with the UTF-8 encoding.") from error


def write_file(path: Path, content: str | bytes) -> None:
    """Replace `path` in one step, so that a crash or a full disk leaves the old content whole."""
    draft = path.parent / f".{path.name}.{os.urandom(4).hex()}.tmp"
    try:
        path.parent.mkdir(parents=True, exist_ok=True)
        try:
            with draft.open("wb") as file:
                file.write(content.encode(errors="replace") if isinstance(content, str) else content)
                file.flush()
                os.fsync(file.fileno())
            draft.replace(path)
        finally:
            draft.unlink(missing_ok=True)
    except OSError as error:
        raise StorageError(f"Cannot write {path}: {error.strerror}.") from error
