"""What finished runs taught: one episode each, found by exact match."""

import hashlib
import sqlite3
import threading
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

from pydantic import Field, ValidationError

from embodied_ai_architect.analysis.design import Design
from embodied_ai_architect.analysis.result import Metric, Verdict
from embodied_ai_architect.base.database import open_database, storage_errors
from embodied_ai_architect.base.errors import InputError, StorageError
from embodied_ai_architect.base.files import home
from embodied_ai_architect.base.records import Fraction, Record
from embodied_ai_architect.specs.constraints import DesignConstraints

_MIGRATIONS = (
    (
        "CREATE TABLE episodes (episode_id TEXT NOT NULL UNIQUE, use_case TEXT NOT NULL,"
        " fingerprint TEXT NOT NULL, score REAL NOT NULL, episode TEXT NOT NULL)",
        "CREATE INDEX by_use_case ON episodes (use_case, score)",
        "CREATE INDEX by_fingerprint ON episodes (fingerprint, score)",
    ),
)
_BEST_FIRST = "ORDER BY score DESC, rowid DESC"


class DesignEpisode(Record):
    """One finished run. Its id is the run's."""

    episode_id: str
    goal: str
    use_case: str
    platform: str | None = None
    constraints: DesignConstraints = Field(default_factory=DesignConstraints)
    verdict: Verdict = "UNKNOWN"
    design: Design | None = None
    architecture_chosen: str = ""
    hardware_selected: str = ""
    ppa_achieved: dict[str, Metric] = Field(default_factory=dict)
    constraint_verdicts: dict[str, Verdict] = Field(default_factory=dict)
    outcome_score: Fraction = Field(0, description="The share of the limits that passed.")
    iterations_used: int = 0
    key_decisions: tuple[str, ...] = ()
    lessons_learned: tuple[str, ...] = ()
    optimization_trace: tuple[str, ...] = ()
    problem_fingerprint: str = ""


class ExperienceCache:
    """The episodes in a SQLite file: by default `experience.db` in the data folder, or `:memory:`."""

    def __init__(self, path: Path | str | None = None) -> None:
        self.path = path or home().absolute() / "experience.db"
        self._connection: sqlite3.Connection | None = None
        self._lock = threading.Lock()

    @staticmethod
    def fingerprint(use_case: str, constraints: DesignConstraints) -> str:
        """Equal for the same problem, however its goal was worded."""
        problem = f"{use_case}\n{constraints.model_dump_json(exclude_defaults=True)}"
        return hashlib.sha256(problem.encode()).hexdigest()[:32]

    def save(self, episode: DesignEpisode) -> str:
        """Store an episode and give its id. Saving it again replaces it."""
        fingerprint = episode.problem_fingerprint or self.fingerprint(episode.use_case, episode.constraints)
        content = episode.replace(problem_fingerprint=fingerprint).model_dump_json()
        with self._database() as database:
            database.execute(
                "INSERT OR REPLACE INTO episodes VALUES (?, ?, ?, ?, ?)",
                (episode.episode_id, episode.use_case, fingerprint, episode.outcome_score, content),
            )
        return episode.episode_id

    def load(self, episode_id: str) -> DesignEpisode:
        """The episode of that id."""
        for episode in self._select("WHERE episode_id = ?", 1, _storable(episode_id)):
            return episode
        raise _unknown(episode_id)

    def forget(self, episode_id: str) -> None:
        """Remove an episode, even one that can no longer be read."""
        with self._database() as database:
            if not database.execute(
                "DELETE FROM episodes WHERE episode_id = ?", (_storable(episode_id),)
            ).rowcount:
                raise _unknown(episode_id)

    def find(self, fingerprint: str) -> DesignEpisode | None:
        """The best episode of the very same problem; of equals, the newest."""
        return next(iter(self._select(f"WHERE fingerprint = ? {_BEST_FIRST}", 1, fingerprint)), None)

    def search_similar(self, use_case: str, limit: int | None = 5) -> list[DesignEpisode]:
        """The episodes of a use case, best first."""
        return self._select(f"WHERE use_case = ? {_BEST_FIRST}", limit, _storable(use_case))

    def list_episodes(self, limit: int | None = None) -> list[DesignEpisode]:
        """The newest episodes first."""
        return self._select("ORDER BY rowid DESC", limit)

    def close(self) -> None:
        """Let go of the file, until it is next needed."""
        with self._lock:
            if self._connection:
                self._connection.close()
            self._connection = None

    def _select(self, clauses: str, limit: int | None, *values: str) -> list[DesignEpisode]:
        query = f"SELECT episode_id, episode FROM episodes {clauses} LIMIT ?"
        with self._database() as database:
            rows = database.execute(query, (*values, -1 if limit is None else limit)).fetchall()
        return [self._parse(*row) for row in rows]

    def _parse(self, episode_id: str, content: str) -> DesignEpisode:
        try:
            return DesignEpisode.model_validate_json(content)
        except ValidationError as error:
            raise StorageError(
                f"Episode {episode_id} in {self.path} is damaged. "
                f"`branes experience forget {episode_id}` removes it."
            ) from error

    @contextmanager
    def _database(self) -> Iterator[sqlite3.Connection]:
        with self._lock, storage_errors(self.path):
            self._connection = self._connection or open_database(self.path, _MIGRATIONS)
            yield self._connection


def _storable(text: str) -> str:
    return text.encode(errors="replace").decode()


def _unknown(episode_id: str) -> InputError:
    return InputError(f"There is no episode {episode_id!r}. `branes experience list` shows the stored ones.")
