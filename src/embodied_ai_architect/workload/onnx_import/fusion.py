"""Groups steps into layers as every runtime does: biases and activations run with what they follow."""

import heapq
from collections import defaultdict
from collections.abc import Sequence
from dataclasses import dataclass

from embodied_ai_architect.workload.layers import Activation, Op
from embodied_ai_architect.workload.onnx_import.operators import POINTWISE, RELU_LIKE, SMOOTH
from embodied_ai_architect.workload.onnx_import.step import Step
from embodied_ai_architect.workload.onnx_import.tensors import Tensor

_LONGEST_EPILOGUE = 32
_TAKES_EPILOGUE = (Op.ELEMENTWISE, Op.ACTIVATION, Op.NORM)


@dataclass(eq=False, slots=True)
class Layer:
    """Steps that run as one kernel."""

    op: Op
    steps: list[Step]

    @property
    def head(self) -> Step:
        return self.steps[0]

    @property
    def constants(self) -> list[Tensor]:
        """Its weights. A batch norm's running statistics fold into its scale and bias."""
        return [
            tensor
            for step in self.steps
            if step.kind is not None and step.kind not in _INDEXED
            for tensor in step.inputs[: {"BatchNormalization": 3, "Gather": 1}.get(step.op)]
            if tensor.constant and tensor.elements > 1
        ]

    @property
    def activation(self) -> Activation:
        names = {name for step in self.steps for name in (step.op, str(step.attributes.get("activation")))}
        gated = any(step.op == "Mul" and len(step.activations) == 2 for step in self.steps[1:])
        if names & SMOOTH or (gated and self.op != Op.NORM):
            return Activation.SMOOTH
        return Activation.RELU if names & RELU_LIKE else Activation.NONE


_INDEXED = (Op.POOL, Op.RESIZE, Op.SLICE, Op.LAYOUT)  # their constants are axes and sizes


def fuse(steps: Sequence[Step], outputs: Sequence[Tensor]) -> tuple[list[Layer], dict[Tensor, Tensor]]:
    """The layers in order, and for each tensor that only renames or finishes another, that other."""
    readers: dict[Tensor, list[int]] = defaultdict(list)
    for index, step in enumerate(steps):
        for tensor in step.activations:
            readers[tensor].append(index)
    for tensor in outputs:
        readers[tensor].append(len(steps))
    layers = []
    taken: set[int] = set()
    origins: dict[Tensor, Tensor] = {}
    for index, step in enumerate(steps):
        if index in taken:
            continue
        if step.kind is None or _pads_a_window(step, steps, readers):
            origins |= dict.fromkeys(step.outputs, origins.get(step.activations[0], step.activations[0]))
            continue
        epilogue = _epilogue(index, steps, readers, taken)
        taken.update(epilogue)
        members = [step, *(steps[member] for member in epilogue)]
        origins |= {tensor: step.outputs[0] for member in members[1:] for tensor in member.outputs}
        layers.append(Layer(_class_of(members), members))
    return layers, origins


def _class_of(members: Sequence[Step]) -> Op:
    head = members[0]
    if head.product:
        return head.product.op
    if head.op == "ReduceMean" and len(members) > 1:
        return Op.NORM
    if (
        head.op in POINTWISE
        and len(head.activations) == 1
        and any(step.kind == Op.ACTIVATION for step in members)
    ):
        return Op.ACTIVATION
    return Op.UNKNOWN if head.kind is None else head.kind


def _pads_a_window(step: Step, steps: Sequence[Step], readers: dict[Tensor, list[int]]) -> bool:
    """Zeros around a convolution's input become its own padding."""
    if step.op != "Pad" or step.attributes.get("mode", "constant") != "constant":
        return False
    return all(at < len(steps) and steps[at].op == "Conv" for at in readers[step.outputs[0]])


def _epilogue(
    index: int, steps: Sequence[Step], readers: dict[Tensor, list[int]], taken: set[int]
) -> list[int]:
    """The longest run of point-wise steps that reads only this step's result and leaves only one tensor.

    That finds a bias, a batch norm, and an activation however the exporter spelled it out. A step of one
    input shares that input with the run, as the sigmoid in x * sigmoid(x) does, or the mean in a layer norm.
    """
    head = steps[index]
    is_mean = head.op == "ReduceMean"
    if not (head.product or is_mean or head.kind in _TAKES_EPILOGUE) or len(head.outputs) > 1:
        return []
    shared = head.activations if len(head.activations) == 1 and (is_mean or head.op in POINTWISE) else []
    made, longest = [head.outputs[0]], 0
    run: list[int] = []
    most_elements = max(tensor.elements for tensor in made + shared)
    waiting = list(readers[made[0]])
    while waiting and len(run) < _LONGEST_EPILOGUE:
        at = heapq.heappop(waiting)
        if at == len(steps) or at in run or at in taken:
            continue
        step = steps[at]
        joins = step.kind is None or step.op in POINTWISE or (is_mean and step.op == "ReduceMean")
        inside = all(tensor in made or tensor in shared for tensor in step.activations)
        if joins and inside and step.outputs[0].elements <= most_elements:
            run.append(at)
            made.append(step.outputs[0])
            for reader in readers[made[-1]]:
                heapq.heappush(waiting, reader)
            leaving = sum(any(reader not in run for reader in readers[tensor]) for tensor in made)
            if leaving == 1 and made[-1].elements == most_elements:
                longest = len(run)
    return run[:longest]
