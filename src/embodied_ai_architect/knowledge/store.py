"""The catalogue: YAML entries, compiled one kind at a time, and each file again when it changes."""

import os
import sys
import threading
import time
import zlib
from collections.abc import Mapping
from functools import cache
from pathlib import Path
from typing import NamedTuple, TypeVar, cast

from embodied_ai_architect.base.errors import AmbiguousName, InputError, UnknownName
from embodied_ai_architect.base.files import home
from embodied_ai_architect.knowledge.compiled import Row, read_rows, write_rows
from embodied_ai_architect.knowledge.entry import Entry, name_key, nearest

E = TypeVar("E", bound=Entry)

PACKAGE_DATA = Path(__file__).parent / "data"
RECHECK_S = 1.0
_CLOCK_TICK_NS = 2 * 10**9  # the coarsest file time in use, FAT's
_MOST_BYTES_HASHED = 2**20  # more than a YAML file may have


class _Shelf(NamedTuple):
    """One kind's entries, as the files were when last looked at."""

    rows: list[Row]
    by_id: dict[str, Row]
    checked_s: float


class Catalogue:
    """The package's entries, and the user's, which override them where ids are equal. Safe under threads."""

    def __init__(self, user_folder: Path) -> None:
        self.user_folder = user_folder
        self._shelves: dict[type[Entry], _Shelf] = {}
        self._entries: dict[tuple[type[Entry], str], Entry] = {}
        self._fresh_from_s = -RECHECK_S
        self._lock = threading.RLock()

    def ids(self, kind: type[Entry]) -> list[str]:
        """Every id of a kind, sorted."""
        return list(self._rows(kind))

    def names(self, kind: type[Entry]) -> dict[str, list[str]]:
        """For each id, the id itself, the name and the aliases. No entry is validated for this."""
        return {entry_id: row.names.split("\n") for entry_id, row in self._rows(kind).items()}

    def all(self, kind: type[E]) -> list[E]:
        """Every entry of a kind, by id."""
        return [self._entry(kind, row) for row in self._rows(kind).values()]

    def get(self, kind: type[E], name: str) -> E:
        """The entry with this id, name or alias. A near miss is an error that lists the candidates."""
        rows = self._rows(kind)
        return self._entry(kind, rows.get(name) or _identify(kind, name, rows))

    def refresh(self) -> None:
        """Look at the files again now. Otherwise that happens on use, at most every `RECHECK_S`."""
        self._fresh_from_s = time.monotonic()

    def _entry(self, kind: type[E], row: Row) -> E:
        if (kind, row.json) not in self._entries:
            with self._lock:  # the first use of a record builds its validator
                self._entries.setdefault((kind, row.json), kind.model_validate_json(row.json))
        return cast(E, self._entries[kind, row.json])

    def _rows(self, kind: type[Entry]) -> dict[str, Row]:
        with self._lock:
            shelf, now_s = self._shelves.get(kind), time.monotonic()
            if shelf is None or shelf.checked_s <= max(self._fresh_from_s, now_s - RECHECK_S):
                rows = self._up_to_date(kind, shelf.rows if shelf else None)
                by_id = {row.id: row for row in rows}
                shelf = self._shelves[kind] = _Shelf(rows, dict(sorted(by_id.items())), now_s)
            return shelf.by_id

    def _up_to_date(self, kind: type[Entry], known: list[Row] | None) -> list[Row]:
        """The shipped rows, then the user's."""
        # Each installation has its own files, so that two on one data folder do not undo each other's work.
        path = self.user_folder / "cache" / f"{kind.folder}-{zlib.crc32(bytes(PACKAGE_DATA)):08x}.db"
        known = read_rows(path) if known is None else known
        by_path = {row.path: row for row in known}
        salt = _code_stamp(kind)
        shipped = _compile_folder(kind, PACKAGE_DATA, by_path, salt, {})
        salt = zlib.crc32(repr([row.digest for row in shipped]).encode(), salt)
        own = _compile_folder(kind, self.user_folder, by_path, salt, {row.id: row.json for row in shipped})
        if shipped + own != known:
            write_rows(path, shipped + own)
        return shipped + own


def catalogue() -> Catalogue:
    """The catalogue of the current data folder."""
    return _catalogue(home().absolute())


@cache
def _catalogue(user_folder: Path) -> Catalogue:
    return Catalogue(user_folder)


def _identify(kind: type[Entry], name: str, rows: Mapping[str, Row]) -> Row:
    key = name_key(name)
    keys = {entry_id: list(map(name_key, row.names.split("\n"))) for entry_id, row in rows.items()}
    exact = [entry_id for entry_id, known in keys.items() if key and key == known[0]]
    exact = exact or [entry_id for entry_id, known in keys.items() if key and key in known]
    if len(exact) == 1:
        return rows[exact[0]]
    partial = exact or [entry_id for entry_id, known in keys.items() if key and key in " ".join(known)]
    if len(partial) > 1:
        raise AmbiguousName(kind.noun, name, partial)
    raise UnknownName(kind.noun, name[:200], partial or nearest(key, keys))


def _compile_folder(
    kind: type[Entry], root: Path, known: Mapping[str, Row], salt: int, shipped_json: Mapping[str, str]
) -> list[Row]:
    """A row for each file. `salt` stands for all but the file that a row depends on."""
    rows: dict[str, Row] = {}
    settled_ns = time.time_ns() - _CLOCK_TICK_NS
    try:
        for file in _yaml_files(root / kind.folder):
            stat, row = file.stat(), known.get(file.path)
            state = f"{salt} {stat.st_ino} {stat.st_size} {stat.st_mtime_ns} {stat.st_ctime_ns}"
            if row is None or row.state != state:
                state = state if stat.st_ctime_ns < settled_ns else ""
                row = _compile(kind, Path(file), row, salt, shipped_json)._replace(state=state)
            if row.id in rows:
                raise InputError(f"{rows[row.id].path} and {file.path} both have the id {row.id}. Keep one.")
            rows[row.id] = row
    except OSError as error:
        raise InputError(f"Cannot read {error.filename}: {error.strerror}.") from error
    return list(rows.values())


def _yaml_files(folder: Path) -> list[os.DirEntry[str]]:
    if not folder.is_dir():
        return []
    with os.scandir(folder) as files:
        named = [file for file in files if file.name.lower().endswith((".yaml", ".yml"))]
    # Editors and file managers leave hidden companions, such as `.#a.yaml` and `._a.yaml`.
    return sorted((file for file in named if file.name[0] != "."), key=lambda file: file.name)


def _compile(
    kind: type[Entry], path: Path, old: Row | None, salt: int, shipped_json: Mapping[str, str]
) -> Row:
    digest = _digest(path, salt)
    if old and old.digest == digest:
        return old
    from embodied_ai_architect.knowledge.entry_files import read_entry

    entry = read_entry(kind, path, shipped_json)
    if _digest(path, salt) != digest:  # saved again meanwhile
        return _compile(kind, path, None, salt, shipped_json)
    names = "\n".join(name for name in (entry.id, entry.name, *entry.aliases) if name)
    return Row(str(path), "", digest, entry.id, names, entry.model_dump_json(exclude_unset=True))


def _digest(path: Path, salt: int) -> int:
    with path.open("rb") as file:
        return zlib.crc32(file.read(_MOST_BYTES_HASHED), salt)


@cache
def _code_stamp(kind: type[Entry]) -> int:
    """Changes with the package's version, and with any module that the kind's schema can come from."""
    module = Path(str(sys.modules[kind.__module__].__file__)).stat()
    return zlib.crc32(f"{kind.__name__} {module.st_mtime_ns} {module.st_size}".encode(), _package_stamp())


@cache
def _package_stamp() -> int:
    states: list[tuple[str, int, int]] = []
    for layer in ("base", "specs", "workload", "knowledge"):
        with os.scandir(Path(__file__).parents[1] / layer) as files:
            modules = [file for file in files if file.name.endswith(".py")]
        states += [(file.name, file.stat().st_ctime_ns, file.stat().st_size) for file in modules]
    return zlib.crc32(repr(sorted(states)).encode())
