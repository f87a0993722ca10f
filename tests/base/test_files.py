import sqlite3
from contextlib import closing

import pytest

from embodied_ai_architect.base.database import open_database, transaction
from embodied_ai_architect.base.errors import InputError, StorageError
from embodied_ai_architect.base.files import read_text, write_file

FIRST = ["CREATE TABLE notes (text)"]
SECOND = ["ALTER TABLE notes ADD COLUMN stars DEFAULT 3"]


@pytest.mark.parametrize(
    ("content", "cause"),
    [(None, "No such file"), ("né".encode("latin-1"), "not UTF-8"), (b"x" * 11, "larger than the limit")],
)
def test_an_unreadable_file_is_refused_with_its_cause(tmp_path, content, cause):
    if content:
        (tmp_path / "f").write_bytes(content)
    with pytest.raises(InputError, match=cause):
        read_text(tmp_path / "f", 10)


def test_writing_makes_folders_replaces_and_leaves_no_draft(tmp_path):
    path = tmp_path / "new" / "f"
    write_file(path, "old")
    write_file(path, "né")
    assert (read_text(path, 3), list(path.parent.iterdir())) == ("né", [path])


def test_a_failed_write_leaves_what_was_there(tmp_path):
    write_file(tmp_path / "folder" / "kept", "kept")
    with pytest.raises(StorageError, match="Cannot write"):
        write_file(tmp_path / "folder", "new")
    assert [path.name for path in tmp_path.rglob("*")] == ["folder", "kept"]


def test_a_database_migrates_with_its_rows_and_never_back(tmp_path):
    with closing(open_database(tmp_path / "db", [FIRST])) as old:
        old.execute("INSERT INTO notes VALUES ('a')")
    with closing(open_database(tmp_path / "db", [FIRST, SECOND])) as new:
        assert new.execute("SELECT * FROM notes").fetchall() == [("a", 3)]
    with pytest.raises(StorageError, match="format 2, from a newer version"):
        open_database(tmp_path / "db", [FIRST])


def test_a_transaction_that_fails_writes_nothing():
    with closing(open_database(":memory:", [FIRST])) as store:
        with pytest.raises(sqlite3.OperationalError), transaction(store):
            store.execute("INSERT INTO notes VALUES ('a')")
            store.execute("INSERT INTO absent VALUES ('b')")
        assert store.execute("SELECT * FROM notes").fetchall() == []


def test_a_damaged_database_is_left_as_it_was(tmp_path):
    (tmp_path / "db").write_text("not a database " * 20)
    with pytest.raises(StorageError, match="left as it was"):
        open_database(tmp_path / "db", [FIRST])
    assert (tmp_path / "db").read_text() == "not a database " * 20
