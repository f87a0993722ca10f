"""Layers into the rows of a table: their figures, how each grows, and what only the whole graph can tell."""

from collections.abc import Sequence
from math import inf

import numpy as np
from numpy.typing import NDArray

from embodied_ai_architect.workload.layers import ROW, SCALED, Floats, Op
from embodied_ai_architect.workload.network import Port
from embodied_ai_architect.workload.onnx_import.fusion import Layer, fuse
from embodied_ai_architect.workload.onnx_import.step import Extent, Product, Step
from embodied_ai_architect.workload.onnx_import.tensors import HEIGHT, WIDTH, Marks, Tensor

_Growth = tuple[tuple[float, ...], ...]


class Tabulation:
    """The table of a traced graph."""

    def __init__(self, steps: Sequence[Step], outputs: Sequence[Tensor]) -> None:
        _keep_windows_fixed(steps)
        self._layers, self._origins = fuse(steps, outputs)
        self._growths: dict[_Growth, int] = {}
        self._producers = {tensor: layer for layer in self._layers for tensor in layer.head.outputs}
        self._last_reads = {
            self._origin(tensor): index
            for index, layer in enumerate(self._layers)
            for tensor in layer.head.activations
        } | {self._origin(tensor): len(self._layers) - 1 for tensor in outputs}
        self._learned = {layer for layer in self._layers if self._is_learned(layer)}
        self._hidden = self._before_learned()
        self._prunable = self._with_free_width()

    def rows(self) -> NDArray[np.void]:
        # Filled into zeros, so that the padding between fields is the same in every stored table.
        rows = np.zeros(len(self._layers), ROW)
        for index, layer in enumerate(self._layers):
            rows[index] = self._row(index, layer)
        return rows

    def port(self, name: str, tensor: Tensor) -> Port:
        return Port(
            name, tensor.shape, self._growth(tensor.marks), self._last_reads.get(self._origin(tensor), 0)
        )

    def steps(self) -> Floats:
        """Every growth that the rows and ports so far refer to."""
        return np.array(list(self._growths))

    def params(self) -> int:
        """Each stored weight once, without the constants of decoding, such as anchors."""
        layers = [layer for layer in self._layers if layer.head.product or not self._in_tail(layer)]
        stored = {each for layer in layers for tensor in layer.constants for each in tensor.stored}
        # A graph without its weights may fill them in with ConstantOfShape.
        weights = (layer.head[1] for layer in layers if layer.head.product and len(layer.head.inputs) > 1)
        filled = {tensor for tensor in weights if tensor.constant and not tensor.stored}
        return sum(tensor.elements for tensor in stored | filled)

    def _row(self, index: int, layer: Layer) -> tuple[object, ...]:
        head, trips = layer.head, Extent(layer.head.trips)
        written = _total(head.activations[:1] if layer.op == Op.NORM else head.outputs)
        read = written if layer.op == Op.SLICE else _total(head.activations)
        product = head.product or _as_product(layer)
        figures = {
            "pixels": product.pixels.times(trips),
            "channels": product.columns.times(product.groups),
            "reduction": product.reduction,
            "groups": product.groups,
            "inputs": read.times(trips),
            "outputs": written.times(trips),
        }
        prunable_in = any(source in self._prunable for source in self._sources(layer))
        if layer.op == Op.ATTENTION:  # scores are summed over channels, and their use over tokens
            prunable_in = prunable_in and layer not in self._prunable
        return (
            *(figures[name].length for name in SCALED),
            product.kernel,
            product.stride,
            sum(tensor.elements for tensor in layer.constants),
            head.trips * product.calls,
            [self._growth(figures[name].marks) for name in SCALED],
            max(self._last_reads.get(tensor, index) for tensor in head.outputs),
            layer.op,
            layer.activation,
            self._is_residual(index, layer),
            self._in_tail(layer),
            prunable_in,
            layer in self._prunable,
        )

    def _growth(self, marks: Marks) -> int:
        steps = [
            sorted(round(mark.step, 9) for mark in marks if mark.side == side) for side in (HEIGHT, WIDTH)
        ]
        return self._growths.setdefault(tuple((*side, inf, inf)[:2] for side in steps), len(self._growths))

    def _origin(self, tensor: Tensor) -> Tensor:
        return self._origins.get(tensor, tensor)

    def _sources(self, layer: Layer) -> list[Layer]:
        origins = map(self._origin, layer.head.activations)
        return [self._producers[origin] for origin in origins if origin in self._producers]

    def _is_learned(self, layer: Layer) -> bool:
        """Whether it multiplies by weights, other than to average a distribution, as YOLO's boxes do."""
        product = layer.head.product
        if not product or product.op == Op.ATTENTION:
            return False
        sources = self._sources(layer)
        while len(sources) == 1 and sources[0].op == Op.LAYOUT:
            sources = self._sources(sources[0])
        return product.columns.length > 1 or [source.op for source in sources] != [Op.SOFTMAX]

    def _before_learned(self) -> set[Layer]:
        hidden: set[Layer] = set()
        for layer in reversed(self._layers):
            if layer in self._learned or layer in hidden:
                hidden.update(self._sources(layer))
        return hidden

    def _in_tail(self, layer: Layer) -> bool:
        is_body = layer in self._hidden or layer in self._learned or layer.op == Op.ATTENTION
        return bool(self._learned) and not is_body

    def _with_free_width(self) -> set[Layer]:
        """The layers whose number of output channels was the designer's choice."""
        free: set[Layer] = set()
        for layer in self._layers:
            inherited = [source in free for source in self._sources(layer)]
            if layer.op == Op.ATTENTION:
                is_free = sum(inherited) == 1 and len(inherited) == 2
            elif layer in self._learned and layer.op != Op.DEPTHWISE:
                is_free = layer in self._hidden
            else:
                is_free = any(inherited) and layer in self._hidden
            if is_free:
                free.add(layer)
        return free

    def _is_residual(self, index: int, layer: Layer) -> bool:
        terms = layer.head.activations
        return (
            layer.head.op in ("Add", "Sum")
            and len(terms) == 2
            and terms[0].elements == terms[1].elements
            and any(
                source in self._learned and self._last_reads.get(source.head.outputs[0]) == index
                for source in self._sources(layer)
            )
        )


def _total(tensors: Sequence[Tensor]) -> Extent:
    """Their elements, growing as the largest does."""
    largest = max(tensors, key=lambda tensor: tensor.elements, default=Tensor(()))
    return Extent(sum(tensor.elements for tensor in tensors), largest.marks)


def _as_product(layer: Layer) -> Product:
    """The pixels and channels of a layer that multiplies nothing. What grows with the image is pixels."""
    head = layer.head
    output = head.activations[0] if layer.op == Op.NORM else head.outputs[0]
    growing = {mark.axis for mark in output.marks}
    return Product(
        layer.op,
        pixels=Extent.of(output, sorted(growing)),
        columns=Extent.of(output, [axis for axis in range(output.rank) if axis not in growing]),
        reduction=Extent(0),
        kernel=int(np.prod(head.attributes.get("kernel_shape", 1))) if layer.op == Op.POOL else 1,
        stride=max(head.attributes.get("strides", [1])) if layer.op == Op.POOL else 1,
    )


def _keep_windows_fixed(steps: Sequence[Step]) -> None:
    """A map that fills exactly one window looks like global attention, but a larger one gets more windows."""
    windows: set[int] = set()
    for step in steps:
        if (product := step.product) and product.op == Op.ATTENTION:
            if product.groups.marks and not product.pixels.marks:
                windows.add(product.pixels.length)
            elif product.pixels.length in windows and not product.groups.marks:
                step.product = product._replace(
                    groups=Extent(product.groups.length, product.pixels.marks),
                    pixels=Extent(product.pixels.length),
                    columns=Extent(product.columns.length),
                    reduction=Extent(product.reduction.length),
                )
        for output in step.outputs:
            if output.rank > 2 and output.shape[-1] == output.shape[-2] in windows and len(output.marks) > 2:
                output.marks = output.marks_on([output.rank - 2])
