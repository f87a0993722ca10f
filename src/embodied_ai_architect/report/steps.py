"""The path of an optimization: what each step gained and cost, and how the deciding figures moved."""

from collections.abc import Iterator, Sequence
from itertools import pairwise
from typing import NamedTuple

from embodied_ai_architect.analysis.result import number
from embodied_ai_architect.design.lessons import effect
from embodied_ai_architect.design.run_records import Iteration
from embodied_ai_architect.qualification.fields import spoken
from embodied_ai_architect.report.plot import Axis, Dot, Line, Plot
from embodied_ai_architect.report.run_wording import TRADED, moves

_PLOTS = 4


class Trade(NamedTuple):
    """A step, with the figures that it bettered and those that it worsened."""

    step: Iteration
    gains: list[str]
    costs: list[str]


def trades(history: Sequence[Iteration]) -> Iterator[Trade]:
    """Every step after the start, over the figures that have a limit or are traded for one."""
    for before, after in pairwise(history):
        trade = Trade(after, [], [])
        for name, change in moves(before, after).items():
            metric = after.metrics[name]
            if metric.required is not None or name.startswith(TRADED):
                better = (change < 0) == (metric.bound == "max")
                (trade.gains if better else trade.costs).append(effect(before, after, name))
        yield trade


def path_plots(history: Sequence[Iteration]) -> list[Plot]:
    """The figures that moved: first those whose limit was missed, then the usual ones."""
    moved = {name for before, after in pairwise(history) for name in moves(before, after)}
    missed = [name for step in history for name in step.missed]
    names = [
        name
        for name in dict.fromkeys([*missed, "latency", "energy", *TRADED])
        if name in moved and all(name in step.metrics and step.metrics[name].measured for step in history)
    ]
    return [_path_plot(history, name) for name in names[:_PLOTS]]


def _path_plot(history: Sequence[Iteration], name: str) -> Plot:
    metrics = [step.metrics[name] for step in history]
    last, steps = metrics[-1], [step.iteration for step in history]
    points = [(step, metric.measured or 0) for step, metric in zip(steps, metrics, strict=True)]
    lines = [
        Line([(step, metric.low or 0), (step, metric.high or 0)], "range")
        for step, metric in zip(steps, metrics, strict=True)
    ]
    x = Axis("step", steps[:: len(steps) // 8 + 1], margin=0.5)
    x = x._replace(ticks=sorted({*x.ticks, steps[-1]}))
    highest = max(metric.high or 0 for metric in metrics)
    # A limit far above would flatten the path.
    if last.required and last.required < 3 * highest:
        lines.append(
            Line([(steps[0] - x.margin, last.required), (steps[-1] + x.margin, last.required)], "limit")
        )
        highest = max(highest, last.required)
    dots = [
        Dot(point, "miss" if name in step.missed else "path", f"step {step.iteration}: {metric.figure}", 4)
        for point, step, metric in zip(points, history, metrics, strict=True)
    ]
    values = ", ".join(number(value) for _, value in points)
    text = f"{spoken(name).capitalize()} by step: {values} {last.unit}"
    text += f"; the limit is {number(last.required)}." if last.required else "."
    y = Axis.from_zero(f"{spoken(name)}, {last.unit}", highest)
    return Plot(text, x, y, [*lines, Line(points, "path")], dots, {})
