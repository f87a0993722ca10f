"""The work counted in each form that exporters and optimizers write."""

import csv
from pathlib import Path

import numpy as np
import onnx
import onnxruntime
import pytest
from onnx import numpy_helper

from embodied_ai_architect.specs.tasks import Size
from embodied_ai_architect.workload.layers import Activation, Op
from embodied_ai_architect.workload.onnx_import.importer import import_onnx
from embodied_ai_architect.workload.onnx_import.inputs import parse_input_shapes

FIXTURES = Path(__file__).parents[1] / "fixtures" / "onnx"
INDEX = list(csv.DictReader((FIXTURES / "index.csv").read_text().splitlines()))
IMAGE, TOKENS = "float[1,3,16,16] x", "float[1,10,32] x"
CONV_MACS = 14 * 14 * 8 * 27  # of eight 3x3 filters on IMAGE


@pytest.mark.parametrize("row", INDEX, ids=lambda row: row["id"])
def test_exported_graphs_have_their_true_macs(row):
    network = import_onnx(FIXTURES / f"{row['id']}.onnx", parse_input_shapes([row["input_shapes"]]))
    assert network.macs() == int(row["macs"])
    assert bool(network.unknown_ops) == row["id"].startswith("custom_op")


@pytest.mark.parametrize("form", ["dynamo", "opset11", "fp16", "unfused_bn", "int8_qdq", "int8_qoperator"])
def test_every_form_of_a_network_has_the_same_layers(form):
    plain, other = (import_onnx(FIXTURES / f"cnn_{name}.onnx").at() for name in ("legacy", form))
    for column in ("op", "macs", "outputs", "residual"):
        assert np.array_equal(getattr(other, column), getattr(plain, column))


CASES = {
    "dilated, grouped": (
        "float[1,8,16,16] x", "y = Conv<group=2, dilations=[2,2]>(x, w)", {"w": (6, 4, 3, 3)},
        12 * 12 * 6 * 36,
    ),
    "same padding": (
        "float[1,3,15,15] x", 'y = Conv<auto_pad="SAME_UPPER", strides=[2,2]>(x, w)', {"w": (8, 3, 3, 3)},
        8 * 8 * 8 * 27,
    ),
    "causal": ("float[1,8,20] x", "y, past = CausalConvWithState(x, w)", {"w": (8, 1, 4)}, 20 * 8 * 4),
    "dynamic quantization": (
        IMAGE, "q, s, z = DynamicQuantizeLinear(x) c = ConvInteger(q, w, z) f = Cast<to=1>(c) y = Mul(f, s)",
        {"w": (8, 3, 3, 3)}, CONV_MACS,
    ),
    "fused convolution": (
        IMAGE, 'y = com.microsoft.FusedConv<activation="Relu">(x, w)', {"w": (8, 3, 3, 3)}, CONV_MACS,
    ),
    "quantized product": (
        TOKENS, "y = QLinearMatMul(x, s, s, w, s, s, s, s)", {"w": (32, 7), "s": ()}, 10 * 32 * 7,
    ),
    "4-bit weights": (
        TOKENS, "y = com.microsoft.MatMulNBits<K=32, N=48, bits=4, block_size=32>(x, w, s)",
        {"w": (48, 1, 16), "s": (48,)}, 10 * 32 * 48,
    ),
    "folded transposes": (
        "float[50,4,16] x", "y = com.microsoft.FusedMatMul<transBatchA=1, transBatchB=1, transB=1>(x, x)", {},
        4 * 50 * 50 * 16,
    ),
    "transposed Gemm": ("float[32,5] x", "y = Gemm<transA=1, transB=1>(x, w)", {"w": (7, 32)}, 5 * 32 * 7),
    "broadcast batch": ("float[10,32] x", "y = MatMul(x, w)", {"w": (3, 32, 7)}, 3 * 10 * 32 * 7),
    "experts": ("float[9,32] x, int64[9,2] e", "y = GroupedMatMul(x, w, e)", {"w": (8, 32, 7)}, 18 * 32 * 7),
    "implicit Einsum": (TOKENS, 'y = Einsum<equation="...k,kn">(x, w)', {"w": (32, 7)}, 10 * 32 * 7),
    "chained Einsum": (
        TOKENS, 'y = Einsum<equation="btk,kn,nm->btm">(x, w, v)', {"w": (32, 7), "v": (7, 5)},
        10 * 32 * 7 + 10 * 7 * 5,
    ),
    "Einsum that sums nothing": (TOKENS, 'y = Einsum<equation="btk,k->btk">(x, w)', {"w": (32,)}, 0),
    "attention over a cache": (
        "float[1,4,1,8] x, float[1,2,1,8] k, float[1,2,9,8] past",
        'y, ks, vs = Attention(x, k, k, "", past, past)', {}, 2 * 4 * 10 * 8,
    ),
    "multi-head attention": (
        TOKENS, "y = com.microsoft.MultiHeadAttention<num_heads=4>(x, x, x)", {}, 2 * 10 * 10 * 32,
    ),
    "attention that projects": (
        TOKENS, "y = com.microsoft.Attention<num_heads=4>(x, w)", {"w": (32, 96)},
        10 * 32 * 96 + 2 * 10 * 10 * 32,
    ),
    "GRU": (
        "float[20,2,8] x", "y = GRU<hidden_size=16>(x, w, r)", {"w": (1, 48, 8), "r": (1, 48, 16)},
        20 * 2 * 48 * (8 + 16),
    ),
    "two-way RNN": (
        "float[20,1,8] x", 'y = RNN<hidden_size=16, direction="bidirectional">(x, w, r)',
        {"w": (2, 16, 8), "r": (2, 16, 16)}, 2 * 20 * 16 * (8 + 16),
    ),
    "Scan": (
        "float[20,1,8] x",
        "y = Scan<num_scan_inputs=1, body=step (float[] t) => (float[] o) { o = MatMul(t, w) }>(x)",
        {"w": (8, 5)}, 20 * 8 * 5,
    ),
    "long Loop": (
        TOKENS,
        """n = Constant<value_int=1000>() y = Loop<body=trip (int64 i, bool go, float[] h)
           => (bool on, float[] o) { on = Identity(go) o = MatMul(h, w) }>(n, "", x)""",
        {"w": (32, 32)}, 1000 * 10 * 32 * 32,
    ),
    "If on a shape": (
        TOKENS,
        """n = Size(x) few = Constant<value_int=5>() small = Less(n, few) y = If<
           then_branch=a () => (float[] p) { p = MatMul(x, w) },
           else_branch=b () => (float[] q) { q = MatMul(x, v) }>(small)""",
        {"w": (32, 99), "v": (32, 2)}, 10 * 32 * 2,
    ),
    "resize that keeps the aspect": (
        "float[1,3,8,16] x",
        """s = Constant<value_ints=[32,32]>()
           r = Resize<axes=[2,3], keep_aspect_ratio_policy="not_larger">(x, "", "", s) y = Conv(r, w)""",
        {"w": (8, 3, 1, 1)}, 16 * 32 * 8 * 3,
    ),
}  # fmt: skip


@pytest.mark.parametrize("case", CASES)
def test_an_operator_is_counted_by_its_formula(onnx_file, case):
    inputs, body, weights, macs = CASES[case]
    network = import_onnx(onnx_file(inputs, body, **weights))
    assert (network.macs(), network.unknown_ops, network.caveats) == (macs, (), ())


def test_a_function_takes_attributes_from_its_call(onnx_file):
    function = """<domain: "mine", opset_import: ["" : 23]>
        Block <steps> (a, b) => (c) { c = Conv<strides: ints = @steps>(a, b) }"""
    path = onnx_file(IMAGE, "y = mine.Block<steps=[2,2]>(x, w)", function, w=(8, 3, 3, 3))
    assert import_onnx(path).macs() == CONV_MACS / 4


def test_layers_after_an_unknown_operator_follow_their_own_weights(onnx_file):
    body = "a = mine.Widen(x) b = Conv(a, w) c = GlobalAveragePool(b) d = mine.Flat(c) y = Gemm(d, v)"
    network = import_onnx(onnx_file(IMAGE, body, w=(8, 6, 3, 3), v=(8, 10)))
    assert network.macs() == 2 * CONV_MACS + 8 * 10
    assert network.unknown_ops == ("mine.Flat", "mine.Widen")
    assert "may be miscounted" in network.caveats[0]


def test_weights_listed_as_inputs_are_not_data_from_the_host(onnx_file):
    inputs = f"{IMAGE}, float[8,3,3,3] w, float[8] b, float[14,5] v"
    network = import_onnx(onnx_file(inputs, "c = Conv(x, w, b) y = MatMul(c, v)"))
    assert [port.name for port in network.inputs] == ["x"]
    assert network.params == 8 * 27 + 8 + 14 * 5
    assert list(network.at().op) == [Op.CONV, Op.MATMUL]


def test_weights_that_the_graph_fills_in_are_parameters(onnx_file):
    body = "s = Constant<value_ints=[8,3,3,3]>() w = ConstantOfShape(s) y = Conv(x, w)"
    assert import_onnx(onnx_file(IMAGE, body)).params == 8 * 27


def test_a_spelled_out_activation_is_part_of_its_convolution(onnx_file):
    layers = import_onnx(onnx_file(IMAGE, "c = Conv(x, w) s = Sigmoid(c) y = Mul(c, s)", w=(8, 3, 3, 3))).at()
    assert (list(layers.op), list(layers.activation)) == ([Op.CONV], [Activation.SMOOTH])


def test_a_dynamic_batch_is_one_wherever_it_stands_and_a_size_fills_an_image(onnx_file):
    sequence = onnx_file("float[20,batch,8] x", "y = MatMul(x, w)", w=(8, 5))
    assert import_onnx(sequence).inputs[0].shape == (20, 1, 8)
    image = onnx_file("float[N,H,W,3] x", "y = Relu(x)")
    assert import_onnx(image, size=Size(48, 64)).inputs[0].shape == (1, 48, 64, 3)


@pytest.mark.parametrize("name", ["resnet18_dedup", "transformer_legacy", "convtranspose"])
def test_onnx_runtimes_rewriting_of_a_graph_keeps_its_macs(tmp_path, name):
    model = onnx.load(FIXTURES / f"{name}.onnx", load_external_data=False)
    for tensor in model.graph.initializer:
        if tensor.data_location == tensor.EXTERNAL:
            tensor.CopyFrom(numpy_helper.from_array(np.ones(tensor.dims, np.float32), tensor.name))
    options = onnxruntime.SessionOptions()
    options.optimized_model_filepath = str(tmp_path / "rewritten.onnx")
    onnxruntime.InferenceSession(model.SerializeToString(), options, providers=["CPUExecutionProvider"])
    rewritten = import_onnx(tmp_path / "rewritten.onnx")
    assert (rewritten.macs(), rewritten.unknown_ops) == (import_onnx(FIXTURES / f"{name}.onnx").macs(), ())
