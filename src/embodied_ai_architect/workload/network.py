"""A network as a table of layers, which rescales to any input size and prunes to any width."""

from dataclasses import dataclass, replace
from functools import cached_property
from math import prod
from typing import NamedTuple

import numpy as np
from numpy.typing import ArrayLike, NDArray

from embodied_ai_architect.specs.tasks import Size
from embodied_ai_architect.workload.layers import SCALED, Floats, Layers, Op

_OUTPUTS = SCALED.index("outputs")


class Port(NamedTuple):
    """An input or output of the whole network."""

    name: str
    shape: tuple[int, ...]
    growth: int
    last_use: int


@dataclass(frozen=True, eq=False)
class Network:
    """One run of a graph. Networks hash by identity, so they can key a cache."""

    name: str
    size: Size  # 1x1 if no input is an image
    stride: int  # other input sizes should be multiples of it
    params: int
    inputs: tuple[Port, ...]
    outputs: tuple[Port, ...]
    operators: tuple[str, ...]  # every ONNX operator that works on activations
    unknown_ops: tuple[str, ...]
    caveats: tuple[str, ...]  # what the importer had to assume
    rows: NDArray[np.void]  # of `layers.ROW`, at `size`
    # (growths, height and width, 2): the input pixels to a cell of each feature map that a figure is
    # proportional to. Global attention has two along each axis; infinity stands for none.
    steps: Floats

    @property
    def resizable(self) -> bool:
        """Whether the network takes an image, so that another input size means something."""
        return bool(np.isfinite(self.steps).any())

    def layers(self, heights: ArrayLike, widths: ArrayLike) -> Layers:
        """The table at each of these input sizes."""
        rows, factors = self.rows, self._factors(heights, widths)
        pixels, channels, reduction, groups, inputs, outputs = (
            factors[:, rows["growth"][:, column]] * rows[name] for column, name in enumerate(SCALED)
        )
        return Layers(
            rows["op"], rows["activation"], rows["kernel"], rows["stride"], rows["weights"], rows["calls"],
            rows["residual"], rows["tail"],
            pixels, channels, reduction, groups, inputs, outputs, pixels * channels * reduction,
        )  # fmt: skip

    def at(self, size: Size | None = None) -> Layers:
        """The table at one input size, or at the network's own."""
        return self.layers(*(size or self.size))

    def macs(self, size: Size | None = None) -> int:
        """Multiply-accumulates of the convolution, matrix, attention and recurrent products."""
        return round(float(self.at(size).macs.sum()))

    def peak_activation_elements(self, heights: ArrayLike, widths: ArrayLike) -> Floats:
        """The most activation values alive at once, at each size, with layers run in the graph's order."""
        peaks: Floats = np.max(self._factors(heights, widths) @ self._alive, axis=1)
        return peaks

    def input_elements(self, heights: ArrayLike, widths: ArrayLike) -> Floats:
        """The values that the host hands over, at each size."""
        return self._port_elements(self.inputs, heights, widths)

    def output_elements(self, heights: ArrayLike, widths: ArrayLike) -> Floats:
        """The values that the host gets back, at each size."""
        return self._port_elements(self.outputs, heights, widths)

    def pruned(self, share: float) -> "Network":
        """The network without this share of the channels of every hidden layer.

        Inputs, outputs, groups and attention heads keep their number, so most products shrink with the
        square of what is kept, and depthwise layers in proportion to it.
        """
        if share and share not in self._pruned:
            self._pruned[share] = self._prune(share)
        return self._pruned.get(share, self)

    @cached_property
    def _pruned(self) -> dict[float, "Network"]:
        return {}

    def _prune(self, share: float) -> "Network":
        old, rows = self.rows, self.rows.copy()
        kept_in = np.where(old["prunable_in"], 1 - share, 1)
        kept_out = np.where(old["prunable_out"], 1 - share, 1)
        depthwise = old["op"] == Op.DEPTHWISE
        rows["groups"] = _whole(old["groups"], np.where(depthwise, kept_in, 1), 1)
        rows["channels"] = _whole(old["channels"], kept_out, rows["groups"])
        rows["reduction"] = _whole(old["reduction"], np.where(depthwise, 1, kept_in), old["kernel"])
        rows["inputs"] *= kept_in
        rows["outputs"] *= kept_out
        rows["weights"] *= np.maximum(rows["reduction"], 1) / np.maximum(old["reduction"], 1)
        rows["weights"] *= rows["channels"] / np.maximum(old["channels"], 1)
        kept_weights = rows["weights"].sum() / old["weights"].sum() if old["weights"].any() else 1
        return replace(self, rows=rows, params=round(self.params * kept_weights))

    def _factors(self, heights: ArrayLike, widths: ArrayLike) -> Floats:
        """(sizes, growths): the product over feature maps of ceil(side / step) / ceil(own side / step)."""
        return _cells(heights, widths, self.steps) / self._own_cells

    @cached_property
    def _own_cells(self) -> Floats:
        return _cells(*self.size, self.steps)

    def _port_elements(self, ports: tuple[Port, ...], heights: ArrayLike, widths: ArrayLike) -> Floats:
        elements = np.array([prod(port.shape) for port in ports], np.float64)
        return self._factors(heights, widths)[:, [port.growth for port in ports]] @ elements

    @cached_property
    def _alive(self) -> Floats:
        """(growths, layers): the elements alive while each layer runs, at the network's own size."""
        rows = self.rows
        changes = np.zeros((len(self.steps), len(rows) + 1))
        growth, elements = rows["growth"][:, _OUTPUTS], rows["outputs"] / rows["calls"]
        np.add.at(changes, (growth, np.arange(len(rows))), elements)
        np.add.at(changes, (growth, rows["last_use"] + 1), -elements)
        for port in self.inputs:
            changes[port.growth, [0, port.last_use + 1]] += prod(port.shape) * np.array([1, -1])
        alive: Floats = np.maximum(changes.cumsum(axis=1)[:, :-1], 0)
        return alive


def _cells(heights: ArrayLike, widths: ArrayLike, steps: Floats) -> Floats:
    sides = np.empty((max(np.size(heights), np.size(widths)), 1, 2, 1))
    sides[:, 0, 0, 0], sides[:, 0, 1, 0] = heights, widths
    # The allowance keeps a side that a fractional step divides exactly from being rounded up.
    cells: Floats = np.maximum(np.ceil(sides / steps - 1e-9), 1).prod(axis=(-2, -1))
    return cells


def _whole(counts: Floats, kept: Floats, unit: Floats | int) -> Floats:
    """counts * kept, in whole units, at least one, and never more than before."""
    return np.minimum(counts, np.maximum(np.round(counts * kept / unit), 1) * unit)
