"""Files that cannot be counted get a message that says why."""

import os
import pickle
import tracemalloc
from pathlib import Path

import numpy as np
import onnx
import pytest
from hypothesis import given
from hypothesis import strategies as st
from onnx import numpy_helper

from embodied_ai_architect.base.errors import InputError
from embodied_ai_architect.workload.onnx_import.importer import import_onnx
from embodied_ai_architect.workload.onnx_import.inputs import parse_input_shapes

FIXTURES = Path(__file__).parents[1] / "fixtures" / "onnx"
CNN = (FIXTURES / "cnn_legacy.onnx").read_bytes()


@pytest.mark.parametrize(
    ("name", "content", "message"),
    [
        ("a.onnx", CNN[: len(CNN) // 2], "truncated"),
        ("a.onnx", b"", "empty"),
        ("a.onnx", b"hello, world\n", "not ONNX"),
        ("a.onnx", b"version https://git-lfs.github.com/spec/v1\n", "git lfs pull"),
        ("a.onnx", b"<!DOCTYPE html>", "web page"),
        ("a.tflite", b"\x1c\x00\x00\x00TFL3", "tf2onnx"),
        ("a.engine", b"ftrt", "compiled for one device"),
    ],
    ids=lambda value: value if isinstance(value, str) else "",
)
def test_another_kind_of_file_is_named(tmp_path, name, content, message):
    (tmp_path / name).write_bytes(content)
    with pytest.raises(InputError, match=message):
        import_onnx(tmp_path / name)


def test_a_folder_and_a_missing_file(tmp_path):
    with pytest.raises(InputError, match="not a file"):
        import_onnx(tmp_path)
    with pytest.raises(InputError, match="No such file"):
        import_onnx(tmp_path / "gone.onnx")


@pytest.mark.parametrize("name", ["weights.pt", "renamed.onnx"])
def test_a_pickle_is_never_loaded(tmp_path, name):
    class MakesAFolder:
        def __reduce__(self):
            return os.mkdir, (str(tmp_path / "loaded"),)

    (tmp_path / name).write_bytes(pickle.dumps(MakesAFolder()))
    with pytest.raises(InputError, match=r"torch\.onnx\.export"):
        import_onnx(tmp_path / name)
    assert not (tmp_path / "loaded").exists()


def test_external_data_is_not_read_even_where_a_shape_needs_it(onnx_file, tmp_path):
    np.array([1, 1, 2, 2], np.float32).tofile(tmp_path / "scales.bin")
    path = onnx_file("float[1,3,8,8] x", 'y = Resize(x, "", s)', location="scales.bin", s=(4,))
    with pytest.raises(InputError, match="external data, which is never read"):
        import_onnx(path)


def test_weights_in_the_file_are_not_copied(onnx_file):
    path = onnx_file("float[1,2000] x", "y = MatMul(x, w)")
    model = onnx.load(path)
    model.graph.initializer.append(numpy_helper.from_array(np.ones((2000, 2000), np.float32), "w"))
    onnx.save(model, path)
    tracemalloc.start()
    try:
        assert import_onnx(path).params == 2000 * 2000
        assert tracemalloc.get_traced_memory()[1] < path.stat().st_size / 10
    finally:
        tracemalloc.stop()


@pytest.mark.parametrize(
    ("inputs", "shapes", "message"),
    [
        ("float[N,3,H,W] x", [], "--input-shape x=1x3x224x224"),
        ("float[sequence,1,8] x", [], "dynamic size"),
        ("float[N,3,H,W] x", ["image=1x3x8x8"], r"no input named 'image'. Its inputs: x \(N x 3"),
        ("float[N,3,H,W] x", ["x=1x4x8x8"], "1x4x8x8 does not fit"),
        ("float[N,3,H,W] x", ["x=1x3x0x8"], "not an input shape"),
        ("float[N,3,H,W] x", ["x=1x3x8x8", "x=1x3x9x9"], "given twice"),
    ],
)
def test_a_wrong_or_missing_input_shape(onnx_file, inputs, shapes, message):
    with pytest.raises(InputError, match=message):
        import_onnx(onnx_file(inputs, "y = Relu(x)"), parse_input_shapes(shapes))


@pytest.mark.parametrize(
    ("body", "message"),
    [
        ("y = Conv(x, w)", "takes 5 channels"),
        ("y = Add(x, later) later = Relu(x)", "'later' before anything makes it"),
        ("y = Identity(x)", "computes nothing"),
    ],
)
def test_a_graph_that_cannot_run(onnx_file, body, message):
    with pytest.raises(InputError, match=message):
        import_onnx(onnx_file("float[1,3,8,8] x", body, w=(8, 5, 3, 3)))


def test_a_function_that_calls_itself(onnx_file):
    function = '<domain: "mine", opset_import: ["mine" : 1]> Again (a) => (b) { b = mine.Again(a) }'
    with pytest.raises(InputError, match="nested deeper than the limit of 32"):
        import_onnx(onnx_file("float[4] x", "y = mine.Again(x)", function))


def field(number, payload):
    """A length-delimited field, for files that the onnx package itself refuses to write."""
    length = len(payload)
    return bytes([number << 3 | 2, length & 127 | 128, length >> 7 & 127 | 128, length >> 14]) + payload


def test_graphs_past_the_limits(tmp_path):
    nested, is_a_graph = b"", b"\xa0\x01\x05"
    for _ in range(2000):
        nested = field(1, field(5, is_a_graph + field(6, nested)))
    for name, graph in {"limit of 32": nested, "limit of 100,000": field(1, b"") * 100_001}.items():
        (tmp_path / "large.onnx").write_bytes(field(7, graph))
        with pytest.raises(InputError, match=name):
            import_onnx(tmp_path / "large.onnx")


@given(st.integers(0, len(CNN) - 1), st.integers(0, 255))
def test_a_damaged_byte_gives_a_count_or_a_message(tmp_path, at, byte):
    path = tmp_path / f"{at}-{byte}.onnx"
    path.write_bytes(CNN[:at] + bytes([byte]) + CNN[at + 1 :])
    try:
        assert import_onnx(path).macs() >= 0
    except InputError as error:
        assert path.name in str(error)
