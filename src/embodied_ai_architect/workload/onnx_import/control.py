"""Branches and loops: which subgraph runs, and how often."""

from collections.abc import Callable, Sequence
from itertools import count

from embodied_ai_architect.workload.layers import Op
from embodied_ai_architect.workload.onnx_import.graph import Graph
from embodied_ai_architect.workload.onnx_import.layout import with_new_axes
from embodied_ai_architect.workload.onnx_import.step import Step
from embodied_ai_architect.workload.onnx_import.tensors import Tensor
from embodied_ai_architect.workload.onnx_import.values import known

_UNROLLED_TRIPS = 16  # later trips are taken to cost what the last of these does
_ENDLESS_TRIPS = 2**31 - 1  # exporters write this or more for a `while` loop

Run = Callable[[Graph, Sequence[Tensor | None]], list[Tensor]]


class Control:
    """`run` traces a subgraph in the scope of its node, which adds to `steps`."""

    def __init__(self, run: Run, steps: list[Step], caveats: list[str]) -> None:
        self._run, self._steps, self._caveats = run, steps, caveats

    def branch(self, step: Step) -> Sequence[Tensor]:
        branches = [step.attributes["then_branch"], step.attributes["else_branch"]]
        if step[0].value is not None:
            return self._run(branches[not step[0].value.all()], [])
        self._caveats.append("Of the branches of an If, the one with more MACs is counted.")
        start, taken = len(self._steps), []
        for branch in branches:
            outputs = self._run(branch, [])
            taken.append((self._steps[start:], outputs))
            del self._steps[start:]
        steps, outputs = max(taken, key=lambda each: (sum(step.macs for step in each[0]), len(each[0])))
        self._steps += steps
        return outputs

    def loop(self, step: Step) -> Sequence[Tensor]:
        limit, condition, carried = step.optional(0), step.optional(1), step.arguments[2:]
        trips = int(limit.value.item()) if limit and limit.value is not None else _ENDLESS_TRIPS
        going_on, scanned = condition or known(True), []
        for trip in count():
            if trip >= trips or (going_on.value is not None and not going_on.value.all()):
                break
            if trip and trips >= _ENDLESS_TRIPS and (going_on.value is None or not condition):
                self._caveats.append("A Loop whose length depends on the data is counted for one trip.")
                break
            start = len(self._steps)
            verdict, *results = self._run(step.attributes["body"], [known(trip), going_on, *carried])
            going_on = verdict if condition else going_on
            carried, scanned = results[: len(carried)], results[len(carried) :]
            if trip + 1 == _UNROLLED_TRIPS and trips < _ENDLESS_TRIPS:
                self._repeat(start, trips - trip)
                trip = trips
                break
        finals = [tensor for tensor in carried if tensor]
        return finals + [self._stack(tensor, trip, 0) for tensor in scanned]

    def scan(self, step: Step) -> Sequence[Tensor]:
        states = len(step.inputs) - step.attributes["num_scan_inputs"]
        sequences = step.inputs[states:]
        axes = step.attributes.get("scan_input_axes", [0] * len(sequences))
        trips, start = sequences[0].shape[axes[0]], len(self._steps)
        items = [tensor.without([axis]) for tensor, axis in zip(sequences, axes, strict=True)]
        for tensor, item in zip(sequences, items, strict=True):
            item.constant, item.stored = tensor.constant, tensor.stored
            self._steps += [] if item.constant else [Step("Scan", {}, [tensor], outputs=[item])]
        carried = [Tensor(state.shape) if state.constant else state for state in step.inputs[:states]]
        results = self._run(step.attributes["body"], carried + items)
        self._repeat(start, trips)
        axes = step.attributes.get("scan_output_axes", [0] * (len(results) - states))
        stacked = [
            self._stack(tensor, trips, axis) for tensor, axis in zip(results[states:], axes, strict=True)
        ]
        return results[:states] + stacked

    def _repeat(self, start: int, trips: int) -> None:
        for step in self._steps[start:]:
            step.trips *= max(trips, 1)

    def _stack(self, item: Tensor, trips: int, axis: int) -> Tensor:
        stacked = with_new_axes(item, [axis])
        stacked = stacked.resized({stacked.axis(axis): trips})
        self._steps.append(Step("Concat", {}, [item], outputs=[stacked], kind=Op.CONCAT))
        return stacked


CONTROL_FLOW = {"If": Control.branch, "Loop": Control.loop, "Scan": Control.scan}
