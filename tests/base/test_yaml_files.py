from typing import Literal

import pytest
from hypothesis import given
from hypothesis import strategies as st

from embodied_ai_architect.base.errors import InputError
from embodied_ai_architect.base.records import Positive, Record
from embodied_ai_architect.base.yaml_files import read_record, read_yaml, to_yaml

# Each level holds the one before it nine times.
EXPANDING = "a0: &a0 x\n" + "".join(f"a{n + 1}: &a{n + 1} [{', '.join([f'*a{n}'] * 9)}]\n" for n in range(9))
PLAIN_DATA = st.recursive(
    st.none() | st.booleans() | st.integers() | st.text("a1.:#- \n"),
    lambda inner: st.lists(inner, max_size=3) | st.dictionaries(st.text("a1:"), inner, max_size=3),
    max_leaves=6,
)


class Robot(Record):
    max_power_w: Positive
    kind: Literal["edge_camera", "drone"] = "drone"


@pytest.fixture
def saved(tmp_path):
    def save(text):
        (tmp_path / "f.yaml").write_bytes(text.encode())
        return tmp_path / "f.yaml"

    return save


@pytest.mark.parametrize(
    "text",
    [
        "max_power_w: 1e1\nkind: edge_camera",
        "\ufeffMax Power-W: 10\r\nKind: Edge Camera\r\n",
        '{"max_power_w": 10, "kind": "edge_camera"}',
    ],
)
def test_spellings_give_the_same_record(saved, text):
    assert read_record(Robot, saved(text)) == Robot(max_power_w=10, kind="edge_camera")


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        ("max_power: 3", "Did you mean max_power_w"),
        ("max_power_w: 3 W", "not a plain number"),
        ("max_power_w: .nan", "max_power_w: .*finite"),
        ("kind: drone", "max_power_w: required"),
        ("max_power_w: 3\nmax_power_w: 4", "duplicate key"),
        ("max_power_w: 3\n---\nkind: drone", "line 3.*second document"),
        ("max_power_w: !!python/name:math.pi", "not valid YAML"),
        ("[" * 40 + "]" * 40, "nested deeper"),
        (EXPANDING, "expands to more"),
        ("a: &a [*a]", "expands to more"),
    ],
)
def test_a_bad_file_is_refused_with_its_cause(saved, text, cause):
    with pytest.raises(InputError, match=cause):
        read_record(Robot, saved(text))


@given(data=PLAIN_DATA)
def test_what_is_written_reads_back(saved, data):
    assert read_yaml(saved(to_yaml({"data": data}))) == {"data": data}
