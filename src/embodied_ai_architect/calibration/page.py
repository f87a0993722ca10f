"""Pieces of the validation page."""

import io
from collections.abc import Iterable, Mapping, Sequence
from itertools import cycle
from pathlib import Path

import numpy as np
from numpy.typing import ArrayLike

from embodied_ai_architect.estimation.estimate import Floats

DOCS = Path("docs")


def errors(predicted: ArrayLike, measured: ArrayLike) -> Floats:
    """|predicted - measured| / measured."""
    result: Floats = np.abs(np.divide(predicted, measured) - 1)
    return result


def percent(share: float | np.floating) -> str:
    """0.0734 as `7.3%`."""
    return f"{share:.1%}"


def table(header: Sequence[str], rows: Iterable[Sequence[object]]) -> str:
    """A Markdown table."""
    lines = (header, ["---"] * len(header), *rows)
    return "\n".join(f"| {' | '.join(map(str, line))} |" for line in lines)


def scatter_plot(series: Mapping[str, Sequence[tuple[float, float]]], unit: str) -> str:
    """(measured, estimated) pairs on logarithmic axes, as SVG that is the same from run to run."""
    from matplotlib import rc_context
    from matplotlib.figure import Figure

    figure = Figure(figsize=(6.5, 6.5), layout="constrained")
    axes = figure.subplots()
    values = np.concatenate(list(series.values()))
    ends = np.array([values.min() / 1.5, values.max() * 1.5])
    axes.fill_between(ends, ends * 0.8, ends * 1.2, color="0.88", label="Within 20%")
    for (name, pairs), marker in zip(sorted(series.items()), cycle("os^D")):
        axes.plot(*np.transpose(pairs), marker, markersize=3, markeredgewidth=0, alpha=0.75, label=name)
    axes.set(xscale="log", yscale="log", xlim=ends, ylim=ends)
    axes.set(xlabel=f"Measured ({unit})", ylabel=f"Estimated ({unit})")
    axes.legend(frameon=False, markerscale=2)
    text = io.StringIO()
    with rc_context({"svg.hashsalt": "validation", "svg.fonttype": "none"}):
        figure.savefig(text, format="svg", metadata={"Date": None})
    return text.getvalue()
