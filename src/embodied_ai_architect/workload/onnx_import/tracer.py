"""Runs a graph on shapes alone, through its functions, branches and loops, and records each step."""

from collections import ChainMap
from collections.abc import Mapping, Sequence
from dataclasses import replace
from functools import partial

from embodied_ai_architect.base.errors import InputError
from embodied_ai_architect.workload.layers import Op
from embodied_ai_architect.workload.onnx_import.control import CONTROL_FLOW, Control
from embodied_ai_architect.workload.onnx_import.graph import (
    MAX_ELEMENTS,
    MAX_NESTING,
    MAX_NODES,
    MAX_RANK,
    Attributes,
    Declared,
    Graph,
    Node,
    OnnxModel,
    Reference,
)
from embodied_ai_architect.workload.onnx_import.operators import BLOCKED_DOMAIN, RULES, make_plain
from embodied_ai_architect.workload.onnx_import.step import AbsentValue, Step, UnknownShape
from embodied_ai_architect.workload.onnx_import.tensors import Tensor
from embodied_ai_architect.workload.onnx_import.values import fold

_UPPER_BOUNDS = ("NonMaxSuppression", "NonZero", "Compress")
# What a rule raises when a node's inputs or attributes are not what its operator allows.
_MISFITS = (ArithmeticError, AttributeError, LookupError, TypeError, ValueError)

Scope = ChainMap[str, Tensor]


class Tracer:
    """Collects the steps of one model, and what had to be assumed on the way."""

    def __init__(self, model: OnnxModel, named_extents: Mapping[str, int]) -> None:
        self.steps: list[Step] = []
        self.operators: set[str] = set()
        self.unknown_ops: set[str] = set()
        self.caveats: list[str] = []
        self._model = model
        self._named_extents = named_extents
        self._nodes_seen = 0
        self._guessed = False

    def run(
        self, graph: Graph, inputs: Sequence[Tensor | None], outer: Scope, call: Attributes
    ) -> list[Tensor]:
        """The graph's outputs. `call` holds the attributes of the function that the graph is part of."""
        if len(outer.maps) > MAX_NESTING:
            raise InputError(
                f"its functions and subgraphs are nested deeper than the limit of {MAX_NESTING}."
            )
        given = {info.name: tensor for info, tensor in zip(graph.inputs, inputs, strict=False) if tensor}
        absent = {"", *(info.name for info in graph.inputs)} - given.keys()
        scope = outer.new_child(graph.initializers | given)
        self._count(len(graph.nodes) + 1)
        for node in graph.nodes:
            arguments = [None if name in absent else _look_up(name, scope) for name in node.inputs]
            step = Step(node.op, _resolved(node.attributes, call), arguments, len(node.outputs))
            try:
                outputs = self._apply(node, step, scope, call)
            except InputError:
                raise
            except UnknownShape as error:
                if isinstance(error, AbsentValue) and not _declares(graph, node):
                    raise InputError(
                        f"the shape that its {node.label} makes depends on a constant in external data, "
                        "which is never read. Save the model again with onnx.save's default size_threshold."
                    ) from error
                outputs = self._guess(node, step, graph)
            except _MISFITS as error:
                if not self._guessed:
                    raise InputError(
                        f"the {node.label} that makes {node.outputs} does not fit: {error}."
                    ) from error
                outputs = self._guess(node, step, graph)
            scope.update(zip(node.outputs, outputs, strict=False))
        return [_look_up(info.name, scope) for info in graph.outputs]

    def _count(self, nodes: int) -> None:
        self._nodes_seen += nodes
        if self._nodes_seen > MAX_NODES:
            raise InputError(f"it runs more than the limit of {MAX_NODES:,} operators.")

    def _apply(self, node: Node, step: Step, scope: Scope, call: Attributes) -> Sequence[Tensor]:
        if function := self._model.functions.get((node.domain, node.op, node.overload)):
            return self.run(function, step.arguments, scope, {**function.defaults, **step.attributes})
        if control := CONTROL_FLOW.get(node.label):
            self.operators.add(node.label)
            return control(Control(partial(self.run, outer=scope, call=call), self.steps, self.caveats), step)
        if not make_plain(step, node.domain):
            self.unknown_ops.add(node.label)
            raise UnknownShape
        if node.domain == BLOCKED_DOMAIN:
            self._guessed = True
            self.caveats.append(
                "ONNX Runtime padded this graph's channels for one CPU; the padding is counted."
            )
        step.kind, rule = RULES[step.op]
        step.in_doubt = self._guessed
        result = rule(step)
        outputs = [result] if isinstance(result, Tensor) else list(result)
        if any(
            out.rank > MAX_RANK or out.elements > MAX_ELEMENTS or min(out.shape, default=0) < 0
            for out in outputs
        ):
            raise ValueError("no tensor can have the shape of its result")
        # Further outputs, such as indices and masks, are shaped like the last that the rule gives.
        outputs += [replace(outputs[-1]) for _ in node.outputs[len(outputs) :]]
        if step.op in _UPPER_BOUNDS:
            self._guessed = True
            self.caveats.append(f"What follows {step.op} is sized for the most results that it can give.")
        return self._record(node, step, outputs[: len(node.outputs)])

    def _record(self, node: Node, step: Step, outputs: Sequence[Tensor]) -> Sequence[Tensor]:
        step.outputs = outputs
        if outputs[0].constant or not (step.activations or step.product or step.parts):
            sources = step.inputs if step.kind in (Op.ELEMENTWISE, Op.CONCAT) else step.inputs[:1]
            stored = tuple(dict.fromkeys(each for tensor in sources for each in tensor.stored))
            for output in outputs:
                output.stored = output.stored if output.constant else stored
                output.constant = True
                output.absent |= any(tensor.absent for tensor in step.inputs)
            fold(step)
        else:
            self.operators.add(node.label)
            self.steps += step.parts or [step]
        return outputs

    def _guess(self, node: Node, step: Step, graph: Graph) -> Sequence[Tensor]:
        """Outputs as the file declares them, or else shaped like the first input."""
        first = next(iter(step.activations + step.inputs), Tensor(()))
        outputs = []
        for name in node.outputs:
            shape = self._declared_shape(graph.declared.get(name), first)
            if shape is None:
                self._guessed = True
                self.caveats.append(
                    f"The output of {node.label} has no known shape and is taken to be like its input, "
                    "so the layers from there on may be miscounted."
                )
            outputs.append(_shaped_like(first, first.shape if shape is None else shape))
        step.kind = Op.UNKNOWN if step.kind is None or step.kind <= Op.RECURRENT else step.kind
        step.op, step.product, step.parts = node.label + "?", None, []
        return self._record(node, step, outputs) if outputs else ()

    def _declared_shape(self, declared: Declared | None, first: Tensor) -> tuple[int, ...] | None:
        if declared is None or declared.shape is None:
            return None
        extents = [
            self._named_extents.get(each, 0) if isinstance(each, str) else each for each in declared.shape
        ]
        if all(extents):
            return tuple(extents)
        if len(extents) != first.rank:
            return None
        self._guessed = True
        return tuple(extent or like for extent, like in zip(extents, first.shape, strict=True))


def _declares(graph: Graph, node: Node) -> bool:
    return all(name in graph.declared and graph.declared[name].shape is not None for name in node.outputs)


def _look_up(name: str, scope: Scope) -> Tensor:
    if name not in scope:
        raise InputError(f"it uses the tensor {name!r} before anything makes it. Export it again.")
    return scope[name]


def _resolved(attributes: Attributes, call: Attributes) -> Attributes:
    pairs = (
        (name, call.get(value.name) if isinstance(value, Reference) else value)
        for name, value in attributes.items()
    )
    return {name: value for name, value in pairs if value is not None}


def _shaped_like(model: Tensor, shape: tuple[int, ...]) -> Tensor:
    """A tensor of this shape that grows along the same axes as another of its rank."""
    if len(shape) != model.rank or 0 in shape:
        return Tensor(shape)
    strides = {axis: model.shape[axis] / extent for axis, extent in enumerate(shape) if extent > 1}
    return model.resized(dict(enumerate(shape)), strides)
