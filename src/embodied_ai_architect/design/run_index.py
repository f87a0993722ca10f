"""The stored runs: one row and one lock for each, and the state that each last handed over."""

import sqlite3
from collections.abc import Iterator
from contextlib import closing, contextmanager, suppress
from datetime import UTC, datetime
from pathlib import Path
from typing import Literal, TypedDict

from embodied_ai_architect.base.database import open_database, storage_errors, transaction
from embodied_ai_architect.base.errors import BranesError, InputError
from embodied_ai_architect.base.files import home

RunStatus = Literal["running", "interrupted", "awaiting_approval", "complete"]

# States have a table of their own, so that listing reads none of them.
_MIGRATIONS = (
    (
        "CREATE TABLE runs (run_id TEXT NOT NULL UNIQUE, status TEXT NOT NULL, verdict TEXT,"
        " started TEXT NOT NULL, goal TEXT NOT NULL)",
        "CREATE TABLE states (run_id TEXT PRIMARY KEY, state BLOB NOT NULL)",
    ),
)

# Asking whether a run is alive holds its lock for an instant, which must not turn a resumer away.
_LOCK_PATIENCE_S = 0.1


class RunBusy(BranesError):
    """Another process or thread is working on the run."""


class RunSummary(TypedDict):
    """One line of the list of runs."""

    run_id: str
    status: RunStatus
    verdict: str | None
    started: str
    goal: str


class RunIndex:
    """The runs in a data folder, by default the user's."""

    def __init__(self, folder: Path | None = None) -> None:
        self._folder = (folder or home()).absolute()
        self.path = self._folder / "runs.db"

    def save(self, run_id: str, goal: str, status: RunStatus, verdict: str | None, state: bytes) -> None:
        """Register a run, or replace what is stored of it."""
        started = datetime.now(UTC).isoformat(timespec="seconds")
        with self._database() as database, transaction(database):
            database.execute(
                "INSERT INTO runs VALUES (?, ?, ?, ?, ?)"
                " ON CONFLICT (run_id) DO UPDATE SET status = excluded.status, verdict = excluded.verdict",
                (run_id, status, verdict, started, goal),
            )
            database.execute("INSERT OR REPLACE INTO states VALUES (?, ?)", (run_id, state))

    def load(self, run_id: str) -> bytes:
        """The state of a run when it started, paused, was answered or ended, whichever was last."""
        if run_id.isprintable() and self._exists():
            with self._database() as database:
                for (state,) in database.execute("SELECT state FROM states WHERE run_id = ?", (run_id,)):
                    return bytes(state)
        raise InputError(f"There is no run {run_id!r}. `branes design list` shows the stored runs.")

    def list_runs(self, limit: int | None = None) -> list[RunSummary]:
        """The newest runs first."""
        if not self._exists():
            return []
        with self._database() as database:
            rows = database.execute(
                "SELECT * FROM runs ORDER BY rowid DESC LIMIT ?", (limit or -1,)
            ).fetchall()
        return [
            {
                "run_id": run_id,
                "status": self.live_status(run_id, status),
                "verdict": verdict,
                "started": started,
                "goal": goal,
            }
            for run_id, status, verdict, started, goal in rows
        ]

    def live_status(self, run_id: str, stored: RunStatus) -> RunStatus:
        """A run that is stored as running, but that nobody holds, was interrupted."""
        if stored == "running":
            with suppress(BranesError), self.lock(run_id, patience_s=0):
                return "interrupted"
        return stored

    def checkpoint_path(self, run_id: str) -> Path:
        """Each run has its own checkpoint file, so that runs never wait for each other's steps."""
        return self._folder / "runs" / f"{run_id}.db"

    @contextmanager
    def lock(self, run_id: str, patience_s: float = _LOCK_PATIENCE_S) -> Iterator[None]:
        """Hold a run for this thread alone. The system lets go of it when the process dies."""
        from filelock import FileLock, Timeout

        path = self.checkpoint_path(run_id).with_suffix(".lock")
        lock = FileLock(path, timeout=patience_s)
        with storage_errors(path.parent):
            try:
                lock.acquire()
            except Timeout as error:
                raise RunBusy(f"Run {run_id} is busy: another process is working on it.") from error
        try:
            yield
        finally:
            lock.release()

    def _exists(self) -> bool:
        with storage_errors(self.path):
            return self.path.exists()

    @contextmanager
    def _database(self) -> Iterator[sqlite3.Connection]:
        with storage_errors(self.path), closing(open_database(self.path, _MIGRATIONS)) as database:
            yield database
