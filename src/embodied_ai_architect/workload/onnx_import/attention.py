"""Fused attention operators, taken apart into the products and the softmax that they stand for."""

from dataclasses import replace
from math import prod

from embodied_ai_architect.workload.layers import Op
from embodied_ai_architect.workload.onnx_import.products import contract
from embodied_ai_architect.workload.onnx_import.step import Extent, Product, Rule, Step, spanning
from embodied_ai_architect.workload.onnx_import.tensors import Tensor


def attention(step: Step) -> Tensor:
    """The fused forms that take queries, keys and values, with heads apart (4-D) or side by side (3-D)."""
    query, attributes = step[0], step.attributes
    heads = attributes.get("q_num_heads") or attributes.get("num_heads") or query.shape[1]
    shared_heads = attributes.get("kv_num_heads", heads)
    key, value, past = step.optional(1), step.optional(2), step.optional(3)
    if key and value:
        depth = query.shape[-1] // (heads if query.rank == 3 else 1)
        value_depth = value.shape[-1] // (shared_heads if value.rank == 3 else 1)
    else:  # packed into the queries, or into the keys
        packed_heads = heads if key else heads + 2 * shared_heads
        depth = value_depth = prod(query.shape[2:]) // packed_heads
    keys = _tokens(key or query)
    keys = keys._replace(length=keys.length + (past.shape[-2] if past else 0))
    return _attend(step, [query, key or query, value or key or query], heads, keys, depth, value_depth)


def projecting_attention(step: Step) -> Tensor:
    """ONNX Runtime's Attention, which first projects its input to queries, keys and values."""
    projected, product = contract((step[0], "bsk"), (step[1], "kn"), "bsn")
    step.add_part(product.op, step.inputs[:3], projected, product)
    heads = step.attributes["num_heads"]
    width, _, value_width = step.attributes.get("qkv_hidden_sizes", [projected.shape[2] // 3] * 3)
    return _attend(step, [projected] * 3, heads, _tokens(projected), width // heads, value_width // heads)


def _attend(step: Step, qkv: list[Tensor], heads: int, keys: Extent, depth: int, value_depth: int) -> Tensor:
    """softmax(Q K') V, as its three layers."""
    query, key, value = qkv
    batch, queries = Extent.of(query, [0]), _tokens(query)
    groups = batch.times(Extent(heads))
    scores = spanning([groups, queries, keys])
    step.add_part(
        Op.ATTENTION, [query, key], scores, Product(Op.ATTENTION, queries, keys, Extent(depth), groups)
    )
    shares = step.add_part(Op.SOFTMAX, [scores], replace(scores))
    apart = [batch, Extent(heads), queries, Extent(value_depth)]
    output = spanning(apart if query.rank == 4 else [batch, queries, Extent(heads * value_depth)])
    mixing = Product(Op.ATTENTION, queries, Extent(value_depth), keys, groups)
    return step.add_part(Op.ATTENTION, [shares, value], output, mixing)


def _tokens(tensor: Tensor) -> Extent:
    return Extent.of(tensor, [2 if tensor.rank == 4 else 1])


RULES: dict[str, tuple[Op | None, Rule]] = {
    "Attention": (Op.ATTENTION, attention),
    "ProjectingAttention": (Op.ATTENTION, projecting_attention),
}
