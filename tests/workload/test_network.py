from pathlib import Path

import numpy as np
import pytest
from hypothesis import given
from hypothesis import strategies as st

from embodied_ai_architect.base.errors import StorageError
from embodied_ai_architect.knowledge.networks import load_network
from embodied_ai_architect.specs.tasks import Size
from embodied_ai_architect.workload.layers import Op
from embodied_ai_architect.workload.onnx_import.importer import import_onnx
from embodied_ai_architect.workload.table_file import decode_table, encode_table

FIXTURES = Path(__file__).parents[1] / "fixtures" / "onnx"

networks = st.sampled_from(
    ["resnet18", "mobilenet_v3_small", "yolo11n", "swin_t", "segformer_b0", "rtdetr-l"]
)
sides = st.integers(32, 1280)


def attention_macs(network, side):
    layers = network.at(Size(side, side))
    return layers.macs[0, layers.op == Op.ATTENTION].sum()


@pytest.mark.parametrize("size", [Size(640, 640), Size(384, 640), Size(160, 96), Size(1280, 1280)])
def test_a_rescaled_table_equals_the_graph_imported_at_that_size(size):
    direct, shipped = import_onnx(FIXTURES / "yolov8n_dynamic.onnx", size=size), load_network("yolov8n")
    assert shipped.macs(size) == direct.macs()
    assert shipped.output_elements(*size) == pytest.approx(direct.output_elements(*size))
    assert shipped.peak_activation_elements(*size) == pytest.approx(direct.peak_activation_elements(*size))


def test_the_shipped_table_is_what_the_importer_makes():
    made, shipped = import_onnx(FIXTURES / "resnet18_dedup.onnx"), load_network("resnet18")
    assert made.rows.tobytes() == shipped.rows.tobytes()


def test_global_attention_grows_with_the_square_of_the_tokens():
    vit, blocks, width = load_network("vit_tiny_patch16_224"), 12, 192
    assert attention_macs(vit, 224) == blocks * 2 * 197**2 * width
    # The class token is scaled with the patches, which overstates 785 tokens as 788.
    assert attention_macs(vit, 448) == pytest.approx(blocks * 2 * 785**2 * width, rel=0.01)


def test_windowed_attention_grows_with_the_tokens():
    swin = load_network("swin_t")
    assert attention_macs(swin, 448) == pytest.approx(4 * attention_macs(swin, 224))


def test_a_classifiers_last_layer_does_not_grow():
    resnet, last = load_network("resnet18"), 512 * 1000
    assert resnet.macs(Size(448, 448)) - last == 4 * (resnet.macs() - last)


@given(networks.map(load_network), sides, sides, st.integers(1, 200))
def test_more_pixels_are_never_less_work_or_memory(network, height, width, more):
    heights = np.array([height, height + more])
    assert np.all(np.diff(network.layers(heights, width).macs, axis=0) >= 0)
    assert np.diff(network.peak_activation_elements(heights, width)) >= 0


def test_a_skip_connection_stays_alive(onnx_file):
    body = "a = Conv(x, w) b = Conv(a, v) c = Conv(b, v) y = Add(a, c)"
    network = import_onnx(onnx_file("float[1,3,16,16] x", body, w=(8, 3, 1, 1), v=(8, 8, 1, 1)))
    assert list(network.peak_activation_elements([16, 32], [16, 32])) == [3 * 8 * 16**2, 3 * 8 * 32**2]


def test_pruning_narrows_hidden_layers_and_keeps_the_ends(onnx_file):
    body = "a = Conv(x, first) b = Conv<group=16>(a, each) c = Conv(b, mix) y = Conv(c, last)"
    weights = {"first": (16, 3, 1, 1), "each": (16, 1, 1, 1), "mix": (32, 16, 1, 1), "last": (5, 32, 1, 1)}
    pruned = import_onnx(onnx_file("float[1,3,10,10] x", body, **weights)).pruned(0.5)
    per_pixel = [3 * 8, 8, 8 * 16, 16 * 5]
    assert list(pruned.at().macs[0] / 100) == per_pixel
    assert pruned.params == sum(per_pixel)


def test_a_table_survives_its_file():
    network = import_onnx(FIXTURES / "custom_op.onnx")
    again = decode_table(encode_table(network), network.name)
    assert again.macs(Size(50, 70)) == network.macs(Size(50, 70))
    for name in ("inputs", "outputs", "unknown_ops", "caveats", "params"):
        assert getattr(again, name) == getattr(network, name)


def test_a_newer_or_damaged_table_is_refused():
    content = encode_table(load_network("resnet18"))
    with pytest.raises(StorageError, match="not of format 1"):
        decode_table(content.replace(b"format 1", b"format 2", 1), "mine")
    with pytest.raises(StorageError, match="damaged"):
        decode_table(content[:-10], "mine")
