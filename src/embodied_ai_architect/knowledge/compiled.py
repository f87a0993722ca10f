"""The compiled form of one kind of entry: a SQLite file that is only ever replaced whole.

Nothing is locked and nothing is trusted. A file that fails its checksum counts as empty, and one that cannot
be written is done without.
"""

import sqlite3
import zlib
from collections.abc import Iterable
from contextlib import closing, suppress
from pathlib import Path
from typing import NamedTuple

from embodied_ai_architect.base.errors import StorageError
from embodied_ai_architect.base.files import write_file

FORMAT = 1
# Offsets in SQLite's file header. The checksum stands where the application id belongs.
_VERSION = slice(60, 64)
_CHECKSUM = slice(68, 72)


class Row(NamedTuple):
    """One YAML file, compiled."""

    path: str
    state: str  # what `stat` said, or "" if the file was too new for that to show a further change
    digest: int  # of the file's content and of all else that its compiled form depends on
    id: str
    names: str  # the id, name and aliases, one a line
    json: str


def read_rows(path: Path) -> list[Row]:
    """The rows in a compiled file; none if it is missing, damaged or of another format."""
    try:
        content = path.read_bytes()
    except OSError:
        return []
    if int.from_bytes(content[_VERSION]) != FORMAT or content[_CHECKSUM] != _checksum(content):
        return []
    with closing(sqlite3.connect(":memory:")) as database:
        database.deserialize(content)
        return list(map(Row._make, database.execute("SELECT * FROM entries")))


def write_rows(path: Path, rows: Iterable[Row]) -> None:
    """Replace a compiled file, if the folder allows it."""
    # A path that is not valid Unicode cannot be stored either.
    with closing(sqlite3.connect(":memory:")) as database, suppress(StorageError, UnicodeEncodeError):
        database.execute(f"PRAGMA user_version = {FORMAT}")
        database.execute(f"CREATE TABLE entries ({', '.join(Row._fields)})")
        with database:
            database.executemany("INSERT INTO entries VALUES (?, ?, ?, ?, ?, ?)", rows)
        content = bytearray(database.serialize())
        content[_CHECKSUM] = _checksum(content)
        write_file(path, bytes(content))


def _checksum(content: bytes | bytearray) -> bytes:
    view = memoryview(content)
    return zlib.crc32(view[_CHECKSUM.stop :], zlib.crc32(view[: _CHECKSUM.start])).to_bytes(4)
