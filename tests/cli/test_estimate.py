import csv
import io

import pytest

ADDED = "inference_ms,inference_low_ms,inference_high_ms,throughput_fps,power_w,memory_mb,basis,error"
CASES = """Model;Hardware;Height;Width;power_w;note
yolov8n;rpi5;1280;320;7,5;=1+1
banana;rpi5;;;;é
yolov8n;rpi5;tall;;;
yolov8n;rpi5;;;;a;b
yolov8n;rpi5;1.280;320 px;;
"""


@pytest.fixture(scope="module")
def done(branes):
    return branes("estimate", "-", stdin=CASES)


@pytest.fixture(scope="module")
def rows(done):
    return list(csv.DictReader(io.StringIO(done.out)))


def test_every_row_comes_back_in_order_with_the_added_columns(done, rows):
    assert done.out.splitlines()[0] == f"Model,Hardware,Height,Width,input_power_w,note,{ADDED}"
    assert [row["note"] for row in rows] == ["'=1+1", "é", "", "a;b", ""]
    assert rows[0]["input_power_w"] == "7,5"


def test_bad_rows_stop_no_other(done, rows):
    assert (done.status, "3 of 5 rows" in done.err) == (0, True)
    for row, cause in zip(rows[1:4], ("Unknown model", "height: 'tall'", "7 cells"), strict=True):
        assert cause in row["error"] and not row["inference_ms"]
    assert float(rows[0]["inference_ms"]) == float(rows[4]["inference_ms"]) > 0


def test_json_has_the_same_figures(branes, rows, tmp_path):
    (tmp_path / "cases.csv").write_text(CASES, encoding="utf-8")
    found = branes("estimate", tmp_path / "cases.csv", "--json").json
    assert found[0]["inference_ms"] == pytest.approx(float(rows[0]["inference_ms"]), rel=1e-5)
    assert found[1]["inference_ms"] is None


def test_a_file_without_the_columns_is_bad_input(branes):
    done = branes("estimate", "-", stdin="model,board_name\nyolov8n,rpi5\n")
    assert (done.status, done.out, "hardware" in done.err) == (2, "", True)
