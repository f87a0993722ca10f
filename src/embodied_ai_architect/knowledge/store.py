"""The catalogue: YAML entries, compiled to SQLite one kind at a time and again when a file changes."""

import os
import sqlite3
import sys
import zlib
from functools import cache
from pathlib import Path
from typing import TypeVar, cast

from embodied_ai_architect.base.database import open_database, transaction
from embodied_ai_architect.base.errors import AmbiguousName, StorageError, UnknownName
from embodied_ai_architect.base.files import home
from embodied_ai_architect.knowledge.entry import Entry, name_key

E = TypeVar("E", bound=Entry)

PACKAGE_DATA = Path(__file__).parent / "data"
_SCHEMA = (
    "CREATE TABLE stamps (kind TEXT PRIMARY KEY, stamp INTEGER)",
    "CREATE TABLE entries (kind TEXT, id TEXT, json TEXT, PRIMARY KEY (kind, id))",
    "CREATE TABLE names (kind TEXT, key TEXT, id TEXT, PRIMARY KEY (kind, key, id))",
)


class Catalogue:
    """The package's entries, and the user's, which win where ids are equal."""

    def __init__(self, user_folder: Path) -> None:
        self.user_folder = user_folder
        self._stamps: dict[type[Entry], int] = {}
        self._entries: dict[tuple[type[Entry], str], Entry] = {}
        try:
            self._db = open_database(user_folder / "cache" / "catalogue.db", [_SCHEMA])
        except StorageError:
            self._db = open_database(":memory:", [_SCHEMA])

    def ids(self, kind: type[Entry]) -> list[str]:
        """Every id of a kind, sorted."""
        rows = self._compiled(kind).execute(
            "SELECT id FROM entries WHERE kind = ? ORDER BY id", [kind.folder]
        )
        return [entry_id for (entry_id,) in rows]

    def all(self, kind: type[E]) -> list[E]:
        """Every entry of a kind, by id."""
        return [self.get(kind, entry_id) for entry_id in self.ids(kind)]

    def get(self, kind: type[E], name: str) -> E:
        """The entry with this id, name or alias. A near miss is an error that lists the candidates."""
        if (kind, name) not in self._entries:
            query = "SELECT json FROM entries WHERE kind = ? AND id = ?"
            row = self._compiled(kind).execute(query, [kind.folder, name]).fetchone()
            entry = kind.model_validate_json(row[0]) if row else self.get(kind, self._identify(kind, name))
            self._entries[kind, name] = entry
        return cast(E, self._entries[kind, name])

    def refresh(self) -> None:
        """Notice files that have changed since they were first read."""
        if any(self._stamp(kind) != stamp for kind, stamp in self._stamps.items()):
            self._stamps.clear()
            self._entries.clear()

    def _identify(self, kind: type[Entry], name: str) -> str:
        key = name_key(name)
        names = self._db.execute("SELECT key, id FROM names WHERE kind = ?", [kind.folder]).fetchall()
        exact = sorted({entry_id for known, entry_id in names if known == key})
        if len(exact) == 1:
            return str(exact[0])
        partial = exact or sorted({entry_id for known, entry_id in names if key and key in known})
        if len(partial) > 1:
            raise AmbiguousName(kind.noun, name, partial)
        raise UnknownName(kind.noun, name, partial)

    def _files(self, kind: type[Entry]) -> list[Path]:
        folders = (PACKAGE_DATA / kind.folder, self.user_folder / kind.folder)
        return [path for folder in folders for path in sorted(folder.glob("*.y*ml"))]

    def _stamp(self, kind: type[Entry]) -> int:
        paths = [*map(str, self._files(kind)), str(sys.modules[kind.__module__].__file__)]
        states = [(path, (stat := os.stat(path)).st_mtime_ns, stat.st_size) for path in paths]  # noqa: PTH116
        return zlib.crc32(repr(states).encode())

    def _compiled(self, kind: type[Entry]) -> sqlite3.Connection:
        if kind not in self._stamps:
            stamp = self._stamp(kind)
            query = "SELECT 1 FROM stamps WHERE kind = ? AND stamp = ?"
            if not self._db.execute(query, [kind.folder, stamp]).fetchone():
                self._compile(kind, stamp)
            self._stamps[kind] = stamp
        return self._db

    def _compile(self, kind: type[Entry], stamp: int) -> None:
        from embodied_ai_architect.base.yaml_files import read_record

        entries = {entry.id: entry for entry in (read_record(kind, path) for path in self._files(kind))}
        with transaction(self._db):
            for table in ("stamps", "entries", "names"):
                self._db.execute(f"DELETE FROM {table} WHERE kind = ?", [kind.folder])
            self._db.execute("INSERT INTO stamps VALUES (?, ?)", [kind.folder, stamp])
            for entry in entries.values():
                row = [kind.folder, entry.id, entry.model_dump_json(exclude_defaults=True)]
                self._db.execute("INSERT INTO entries VALUES (?, ?, ?)", row)
                keys = {name_key(name) for name in (entry.id, entry.name, *entry.aliases) if name}
                names = [(kind.folder, key, entry.id) for key in keys]
                self._db.executemany("INSERT INTO names VALUES (?, ?, ?)", names)


def catalogue() -> Catalogue:
    """The catalogue of the current data folder."""
    return _catalogue(home())


@cache
def _catalogue(user_folder: Path) -> Catalogue:
    return Catalogue(user_folder)
