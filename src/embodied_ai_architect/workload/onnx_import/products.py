"""Matrix and recurrent products, most of them reduced to one contraction of labelled axes."""

from collections.abc import Hashable, Sequence

from embodied_ai_architect.workload.layers import Op
from embodied_ai_architect.workload.onnx_import.graph import stored
from embodied_ai_architect.workload.onnx_import.step import Extent, Product, Rule, Step, spanning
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
    return spanning([extents.get(label, Extent(1)) for label in result]), product


def matmul(step: Step) -> Tensor:
    """MatMul and Gemm. Leading axes broadcast, and a vector has no rows or columns."""
    left, right = (_batch_first(step[at], step.attributes.get(f"transBatch{'AB'[at]}")) for at in (0, 1))
    if step.in_doubt and right.constant and right.rank == 2 and not step.attributes.get("transA"):
        left = _with_width(left, right.shape[step.attributes.get("transB", 0)])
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


def _batch_first(tensor: Tensor, moved: int | None) -> Tensor:
    """ONNX Runtime folds into a product the transpose that brings an operand's rows from its first axis."""
    return tensor.permuted([*range(1, tensor.rank - 1), 0, tensor.rank - 1]) if moved else tensor


def _with_width(tensor: Tensor, width: int) -> Tensor:
    """The nearest thing to a tensor of doubtful shape that weights of this width can take."""
    if tensor.shape[-1] == width:
        return tensor
    if tensor.elements % width == 0:
        return tensor.reshaped((tensor.elements // width, width))
    return Tensor((*tensor.shape[: 2 if tensor.rank == 3 else 1], width))


def grouped_matmul(step: Step) -> Tensor:
    """Each token by each of the experts that it selects."""
    tokens, experts = Extent.of(step[0], [0]), Extent.of(step[2], [1])
    columns = Extent.of(step[1], [1 if step.attributes.get("transB") else 2])
    step.product = Product(Op.MATMUL, tokens.times(experts), columns, Extent.of(step[0], [1]))
    return spanning([tokens, experts, columns])


def packed_matmul(step: Step) -> Tensor:
    """A product by weights that are stored several to a byte."""
    step.arguments = [step[0], stored((step.attributes["K"], step.attributes["N"]))]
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
        return spanning([extents.get(label, Extent(1)) for label in result])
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
        return [spanning([batch, time, directions, hidden]), spanning([batch, directions, hidden])]
    return [spanning([time, directions, batch, hidden]), spanning([directions, batch, hidden])]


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


RULES: dict[str, tuple[Op | None, Rule]] = {
    **dict.fromkeys(("Gemm", "MatMul"), (Op.MATMUL, matmul)),
    **dict.fromkeys(("MatMulBnb4", "MatMulNBits"), (Op.MATMUL, packed_matmul)),
    **dict.fromkeys(_GATES, (Op.RECURRENT, recurrent)),
    "GroupedMatMul": (Op.MATMUL, grouped_matmul),
    "Einsum": (Op.LAYOUT, einsum),
}
