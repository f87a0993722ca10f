"""Every operator that the importer knows: its class, and the rule that gives its outputs' shapes."""

from typing import NamedTuple

from embodied_ai_architect.workload.layers import Op
from embodied_ai_architect.workload.onnx_import import attention, layout, products, spatial, values
from embodied_ai_architect.workload.onnx_import.step import Rule, Step
from embodied_ai_architect.workload.onnx_import.tensors import Tensor, broadcast

RELU_LIKE = frozenset({"Clip", "LeakyRelu", "PRelu", "Relu", "ThresholdedRelu"})
SMOOTH = frozenset({
    "BiasGelu", "Celu", "Elu", "Erf", "Exp", "Expm1", "FastGelu", "GeGLU", "Gelu", "HardSigmoid", "HardSwish",
    "Log", "Log1p", "Mish", "QuickGelu", "Selu", "Sigmoid", "Softplus", "Softsign", "SwiGLU", "Swish", "Tanh",
})  # fmt: skip
_ARITHMETIC = (
    "Abs", "Acos", "Acosh", "Add", "And", "Asin", "Asinh", "Atan", "Atanh", "BitShift", "BitwiseAnd",
    "BitwiseNot", "BitwiseOr", "BitwiseXor", "Ceil", "Cos", "Cosh", "Div", "Equal", "Floor", "Greater",
    "GreaterOrEqual", "IsInf", "IsNaN", "Less", "LessOrEqual", "Max", "Mean", "Min", "Mod", "Mul", "Neg",
    "Not", "Or", "Pow", "Reciprocal", "Round", "Shrink", "Sign", "Sin", "Sinh", "Sqrt", "Sub", "Sum", "Tan",
    "Where", "Xor",
)  # fmt: skip
POINTWISE = frozenset({*RELU_LIKE, *SMOOTH, *_ARITHMETIC, "BatchNormalization"})

_SHAPE_PRESERVING: dict[Op | None, tuple[str, ...]] = {
    None: ("BitCast", "Cast", "CastLike", "DequantizeLinear", "Dropout", "Identity", "QuantizeLinear"),
    Op.ACTIVATION: (*RELU_LIKE, *SMOOTH),
    Op.ELEMENTWISE: (
        "BatchNormalization", "Bernoulli", "BiasAdd", "CumProd", "CumSum", "EyeLike", "LogCumSumExp",
        "RandomNormalLike", "RandomUniformLike", "RotaryEmbedding", "Trilu",
    ),
    Op.NORM: (
        "GroupNorm", "GroupNormalization", "InstanceNormalization", "LRN", "LayerNormalization",
        "LpNormalization", "MeanVarianceNormalization", "RMSNormalization", "SimplifiedLayerNormalization",
        "SkipGroupNorm", "SkipLayerNormalization", "SkipSimplifiedLayerNormalization",
    ),
    Op.SOFTMAX: ("BiasSoftmax", "Hardmax", "LogSoftmax", "Softmax"),
    Op.SELECT: ("ReverseSequence", "Scatter", "ScatterElements", "ScatterND", "TensorScatter"),
}  # fmt: skip


def like_input(step: Step) -> Tensor:
    return Tensor(step[0].shape, step[0].marks)


def _quantize_dynamically(step: Step) -> list[Tensor]:
    """The scale and the zero point are single numbers, which cost no more than constants."""
    return [like_input(step), Tensor((), constant=True)]


def _embed(step: Step) -> list[Tensor]:
    """Tokens looked up and normalised, and for each sequence the length of its mask."""
    return [Tensor((*step[0].shape, step[2].shape[1])), Tensor(step[0].shape[:1])]


RULES: dict[str, tuple[Op | None, Rule]] = {
    "EmbedLayerNormalization": (Op.SELECT, _embed),
    **{name: (kind, like_input) for kind, names in _SHAPE_PRESERVING.items() for name in names},
    **dict.fromkeys(_ARITHMETIC, (Op.ELEMENTWISE, lambda step: broadcast(step.inputs))),
    "DynamicQuantizeLinear": (None, _quantize_dynamically),
    **attention.RULES,
    **layout.RULES,
    **products.RULES,
    **spatial.RULES,
    **values.RULES,
}


class Variant(NamedTuple):
    """A quantized or fused form of a plain operator."""

    op: str
    inputs: tuple[int, ...] | slice = slice(None)  # which of its inputs are those of the plain one
    channels_last: bool = False


# Attention's inputs are queries, keys, values and, where there is a cache, the earlier keys.
VARIANTS = {
    "Attention": Variant("Attention", (0, 1, 2, 4)),
    "ConvInteger": Variant("Conv", (0, 1)),
    "FlexAttention": Variant("Attention"),
    "MatMulInteger": Variant("MatMul", (0, 1)),
    "QLinearConv": Variant("Conv", (0, 3, 8)),
    "QLinearMatMul": Variant("MatMul", (0, 3)),
}
# ONNX Runtime's own operators (its docs/ContribOperators.md). Others of its domain go by their plain names.
RUNTIME_DOMAIN = "com.microsoft"
BLOCKED_DOMAIN = "com.microsoft.nchwc"  # plain operators, on channels padded to a CPU's vector width
RUNTIME_VARIANTS = VARIANTS | {
    "Attention": Variant("ProjectingAttention"),
    "DynamicQuantizeLSTM": Variant("LSTM", (0, 1, 2, 3)),
    "DynamicQuantizeMatMul": Variant("MatMul", (0, 1, 4)),
    "FusedConv": Variant("Conv"),
    "FusedGemm": Variant("Gemm"),
    "FusedMatMul": Variant("MatMul"),
    "GemmFastGelu": Variant("MatMul"),
    "GroupQueryAttention": Variant("Attention", (0, 1, 2, 3)),
    "MatMulInteger16": Variant("MatMul"),
    "MatMulIntegerToFloat": Variant("MatMul", (0, 1, 6)),
    "MultiHeadAttention": Variant("Attention", (0, 1, 2, 6)),
    "NhwcConv": Variant("Conv", channels_last=True),
    "NhwcFusedConv": Variant("Conv", channels_last=True),
    "NhwcMaxPool": Variant("MaxPool", channels_last=True),
    "QAttention": Variant("ProjectingAttention"),
    "QGemm": Variant("Gemm", (0, 3, 6)),
    "QLinearAdd": Variant("Add", (0, 3)),
    "QLinearAveragePool": Variant("AveragePool", (0,)),
    "QLinearConcat": Variant("Concat", slice(2, None, 3)),
    "QLinearGlobalAveragePool": Variant("GlobalAveragePool", (0,)),
    "QLinearLeakyRelu": Variant("LeakyRelu", (0,)),
    "QLinearMul": Variant("Mul", (0, 3)),
    "QLinearReduceMean": Variant("ReduceMean", (0,)),
    "QLinearSigmoid": Variant("Sigmoid", (0,)),
    "QLinearSoftmax": Variant("Softmax", (0,)),
    "QLinearWhere": Variant("Where", (0, 1, 4)),
    "TransposeMatMul": Variant("MatMul"),
}


def make_plain(step: Step, domain: str) -> bool:
    """Turn a step into its plain operator. False if the operator is unknown."""
    if domain not in ("", "ai.onnx.preview", RUNTIME_DOMAIN, BLOCKED_DOMAIN):
        return False
    if variant := (RUNTIME_VARIANTS if domain == RUNTIME_DOMAIN else VARIANTS).get(step.op):
        chosen = variant.inputs
        step.op = variant.op
        step.arguments = (
            step.arguments[chosen] if isinstance(chosen, slice) else [*map(step.optional, chosen)]
        )
        step.attributes = {"channels_last": variant.channels_last, **step.attributes}
    return step.op in RULES
