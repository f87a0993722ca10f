"""Matrix, attention and recurrent products, all reduced to one contraction of labelled axes."""

from collections.abc import Hashable, Sequence
from dataclasses import replace
from math import prod

from embodied_ai_architect.workload.layers import Op
from embodied_ai_architect.workload.onnx_import.step import Extent, Product, Rule, Step
from embodied_ai_architect.workload.onnx_import.tensors import Tensor, format_shape

Labels = Sequence[Hashable]
Operand = tuple[Tensor, Labels]

_GATES = {"RNN": 1, "GRU": 3, "LSTM": 4}


def contract(left: Operand, right: Operand, result: Labels) -> tuple[Tensor, Product]:
    """A product in Einstein's notation. A shared axis makes groups if the result has it, else is summed."""
    if left[0].constant and not right[0].constant:
        left, right = right, left
    rows, columns = _extents(*left), _extents(*right)
    shared = rows.keys() & columns.keys()
    if any(rows[label].length != columns[label].length for label in shared):
        raise ValueError(f"{format_shape(left[0].shape)} and {format_shape(right[0].shape)} do not match")
    extents = columns | {
        label: extent for label, extent in rows.items() if extent.marks or label not in shared
    }
    summed = _together(extents, [label for label in shared if label not in result])
    weighted = right[0].constant
    product = Product(
        Op.MATMUL if weighted else Op.ATTENTION,
        pixels=_together(extents, [label for label in result if label in rows.keys() - shared]),
        columns=_together(extents, [label for label in result if label in columns.keys() - shared]),
        # Weights cannot grow, so a map that reaches them flattened was pooled to a fixed size.
        reduction=Extent(summed.length) if weighted else summed,
        groups=_together(extents, [label for label in result if label in shared]),
    )
    return _tensor([extents.get(label, Extent(1)) for label in result]), product


def matmul(step: Step) -> Tensor:
    """MatMul and Gemm. Leading axes broadcast, and a vector has no rows or columns."""
    left, right = step[0], step[1]
    rows = "" if left.rank == 1 else "m"
    columns = "" if right.rank == 1 else "n"
    left_matrix = f"k{rows}" if step.attributes.get("transA") else f"{rows}k"
    right_matrix = f"{columns}k" if step.attributes.get("transB") else f"k{columns}"
    output, step.product = contract(
        (left, _labels(f"...{left_matrix}", left.rank)),
        (right, _labels(f"...{right_matrix}", right.rank)),
        [*range(2 - max(left.rank, right.rank), 0), *rows, *columns],
    )
    return output


def packed_matmul(step: Step) -> Tensor:
    """A product by weights that are stored several to a byte."""
    weights = Tensor((step.attributes["K"], step.attributes["N"]), constant=True)
    weights.stored = (weights,)
    step.arguments = [step[0], weights]
    return matmul(step)


def einsum(step: Step) -> Tensor:
    """Operands are contracted from left to right."""
    terms, arrow, written = step.attributes["equation"].replace(" ", "").partition("->")
    operands = [
        (tensor, _labels(term, tensor.rank))
        for tensor, term in zip(step.inputs, terms.split(","), strict=True)
    ]
    if not arrow:
        written = "..." + "".join(sorted(each for each in terms if each.isalpha() and terms.count(each) == 1))
    leading = max(sum(isinstance(label, int) for label in labels) for _, labels in operands)
    result = _labels(written, len(written.replace("...", "")) + leading)
    done: Operand = operands.pop(0)
    if not operands:
        extents = _extents(*done)
        return _tensor([extents.get(label, Extent(1)) for label in result])
    while operands:
        operand = operands.pop(0)
        needed = {*result, *(label for _, labels in operands for label in labels)}
        seen = dict.fromkeys([*done[1], *operand[1]])
        kept = [label for label in seen if label in needed] if operands else result
        output, product = contract(done, operand, kept)
        if seen.keys() <= needed:
            step.add_part(Op.ELEMENTWISE, [done[0], operand[0]], output)
        else:
            step.add_part(product.op, [done[0], operand[0]], output, product)
        done = (output, kept)
    return done[0]


def recurrent(step: Step) -> list[Tensor]:
    """Each gate multiplies the input and the hidden state by a matrix, at every time step."""
    batch_first = step.attributes.get("layout", 0)
    time, batch = Extent.of(step[0], [batch_first]), Extent.of(step[0], [1 - batch_first])
    directions = Extent(step[1].shape[0])
    hidden = Extent(step.attributes.get("hidden_size") or step[2].shape[2])
    step.product = Product(
        Op.RECURRENT,
        pixels=time.times(batch),
        columns=Extent(_GATES[step.op] * hidden.length),
        reduction=Extent(step[0].shape[2] + hidden.length),
        groups=directions,
        calls=time.length,
    )
    if batch_first:
        return [_tensor([batch, time, directions, hidden]), _tensor([batch, directions, hidden])]
    return [_tensor([time, directions, batch, hidden]), _tensor([directions, batch, hidden])]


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
    scores = _tensor([groups, queries, keys])
    step.add_part(
        Op.ATTENTION, [query, key], scores, Product(Op.ATTENTION, queries, keys, Extent(depth), groups)
    )
    shares = step.add_part(Op.SOFTMAX, [scores], replace(scores))
    apart = [batch, Extent(heads), queries, Extent(value_depth)]
    output = _tensor(apart if query.rank == 4 else [batch, queries, Extent(heads * value_depth)])
    mixing = Product(Op.ATTENTION, queries, Extent(value_depth), keys, groups)
    return step.add_part(Op.ATTENTION, [shares, value], output, mixing)


def _tokens(tensor: Tensor) -> Extent:
    return Extent.of(tensor, [2 if tensor.rank == 4 else 1])


def _labels(term: str, rank: int) -> Labels:
    """A label for each axis. Those under `...` count from the end, so that they broadcast."""
    before, dots, after = term.partition("...")
    return [*before, *range(len(before + after) - rank if dots else 0, 0), *after]


def _extents(tensor: Tensor, labels: Labels) -> dict[Hashable, Extent]:
    """By label, but for the axes of one element, which broadcast."""
    extents = zip(labels, (Extent.of(tensor, [axis]) for axis in range(tensor.rank)), strict=True)
    return {label: extent for label, extent in extents if extent.length != 1}


def _together(extents: dict[Hashable, Extent], labels: Labels) -> Extent:
    total = Extent(1)
    for label in labels:
        total = total.times(extents[label])
    return total


def _tensor(extents: Sequence[Extent]) -> Tensor:
    marks = tuple(mark._replace(axis=axis) for axis, extent in enumerate(extents) for mark in extent.marks)
    return Tensor(tuple(extent.length for extent in extents), marks)


RULES: dict[str, tuple[Op | None, Rule]] = {
    **dict.fromkeys(("Gemm", "MatMul"), (Op.MATMUL, matmul)),
    **dict.fromkeys(("MatMulBnb4", "MatMulNBits"), (Op.MATMUL, packed_matmul)),
    **dict.fromkeys(_GATES, (Op.RECURRENT, recurrent)),
    "Einsum": (Op.LAYOUT, einsum),
    "Attention": (Op.ATTENTION, attention),
    "ProjectingAttention": (Op.ATTENTION, projecting_attention),
}
