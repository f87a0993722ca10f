"""SQLite files with a format version, numbered migrations and clear errors."""

import sqlite3
from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from pathlib import Path

from embodied_ai_architect.base.errors import StorageError

_BUSY_TIMEOUT_S = 60


@contextmanager
def storage_errors(path: Path | str) -> Iterator[None]:
    """Report a full disk, a read-only folder or a damaged file as a `StorageError`."""
    try:
        yield
    except OSError as error:
        raise StorageError(
            f"Cannot use {path}: {error.strerror}. BRANES_HOME sets another folder."
        ) from error
    except sqlite3.DatabaseError as error:
        raise StorageError(f"Cannot use {path}: {error}. It has been left as it was.") from error


@contextmanager
def transaction(connection: sqlite3.Connection) -> Iterator[None]:
    """All of the block's writes or none, with the write lock taken at the start."""
    connection.execute("BEGIN IMMEDIATE")
    with connection:
        yield


def open_database(path: Path | str, migrations: Sequence[Sequence[str]]) -> sqlite3.Connection:
    """Open or create a database. `migrations[n]` holds the statements that take format n to n + 1."""
    with storage_errors(path):
        if path != ":memory:":
            Path(path).parent.mkdir(parents=True, exist_ok=True)
        connection = sqlite3.connect(path, _BUSY_TIMEOUT_S, isolation_level=None, check_same_thread=False)
        if _version(connection, path, len(migrations)) < len(migrations):
            with transaction(connection):
                # Another process may have migrated while this one waited for the lock.
                for migration in migrations[_version(connection, path, len(migrations)) :]:
                    for statement in migration:
                        connection.execute(statement)
                connection.execute(f"PRAGMA user_version = {len(migrations)}")
        return connection


def _version(connection: sqlite3.Connection, path: Path | str, newest: int) -> int:
    version: int = connection.execute("PRAGMA user_version").fetchone()[0]
    if version > newest:
        raise StorageError(
            f"{path} has format {version}, from a newer version of Branes Architect; this one reads up to "
            f"format {newest}. Upgrade to open it."
        )
    return version
