import csv
import io

import pytest
from hypothesis import given
from hypothesis import strategies as st

from embodied_ai_architect.base import csv_files
from embodied_ai_architect.base.csv_files import parse_number, read_table, write_table
from embodied_ai_architect.base.errors import InputError


@pytest.fixture
def read(tmp_path):
    def from_text(text):
        (tmp_path / "t.csv").write_bytes(text.encode())
        return read_table(tmp_path / "t.csv", ("model", "hardware"), ("time_ms",), {"device": "hardware"})

    return from_text


def written(rows):
    text = io.StringIO(newline="")
    write_table(text, rows)
    return list(csv.reader(io.StringIO(text.getvalue(), newline="")))


@pytest.mark.parametrize(
    "text",
    [
        "model,hardware,time_ms\na,b,1.5\n",
        "model,hardware,time_ms\na,b,1.5",
        "\ufeffmodel,hardware,time_ms\r\na,b,1.5\r\n",
        "model;hardware;time_ms\na;b;1,5\n",
        "Time (ms)\tDevice\tMODEL\n1.5\tb\ta\n",
        'Our boards\n\n model , hardware, time_ms\n,,\n a , "b", 1.5 ,,\n\n',
    ],
)
def test_files_as_people_save_them_read_alike(read, text):
    table = read(text)
    assert (table.column("model"), table.column("hardware")) == (["a"], ["b"])
    assert parse_number(*table.column("time_ms"), table.decimal_mark("time_ms")) == 1.5


def test_rows_know_their_lines_and_a_long_one_is_reported(read):
    table = read("title\nmodel,hardware\na\n\nb,c,d\n")
    assert (table.rows, table.lines) == ([["a", ""], ["b", "c", "d"]], [3, 5])
    assert not table.overflow(table.rows[0])
    assert "3 cells and the header 2" in table.overflow(table.rows[1])


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        ("", "names model and hardware"),
        ("model,time_ms\na,1\n", "names model and hardware"),
        ("model,hardware,Model\n", "two columns named model"),
        ('model,hardware\na,b\nc,"d\ne,f\n', "after line 2: a quote opens"),
        ("model,hardware" + ",x" * 300, "limit of 256 columns"),
        ("model,hardware\n" + "a,b\n" * 4, "limit of 3 rows"),
    ],
)
def test_a_bad_file_is_refused_with_its_cause(read, monkeypatch, text, cause):
    monkeypatch.setattr(csv_files, "MAX_ROWS", 3)
    assert len(read("model,hardware\n" + "a,b\n" * 3).rows) == 3
    with pytest.raises(InputError, match=cause):
        read(text)


def test_a_mark_that_may_group_thousands_needs_evidence(read):
    assert read("model;hardware;time_ms\na;b;1,280\na;b;2,5\n").decimal_mark("time_ms") == ","
    assert parse_number("1,280", ",") == 1.28
    with pytest.raises(InputError, match=r"1\.28 or 1280"):
        parse_number("1,280", read("model;hardware;time_ms\na;b;1,280\n").decimal_mark("time_ms"))


@pytest.mark.parametrize("cell", ["nan", "inf", "1e999", "1_000", "about 3", ""])
def test_only_finite_plain_numbers_parse(cell):
    with pytest.raises(InputError, match="not a plain number"):
        parse_number(cell, ".")


def test_formulas_are_written_as_text_and_numbers_as_they_are():
    cells = ["=1+1", "@SUM(A1)", "+A1", "-1+1", " =A1", "-1.5", "-", "a=b"]
    assert written([cells]) == [["'=1+1", "'@SUM(A1)", "'+A1", "'-1+1", "' =A1", "-1.5", "-", "a=b"]]


@given(st.lists(st.text('=+@,;"\n\t aé'), min_size=2, max_size=4))
def test_no_cell_is_lost_or_left_a_formula(cells):
    (row,) = written([cells])
    assert [cell.removeprefix("'") for cell in row] == cells
    assert not any(cell.lstrip().startswith(("=", "+", "@")) for cell in row)
