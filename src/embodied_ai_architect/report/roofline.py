"""A network's layers under the roof of its hardware."""

import math

from embodied_ai_architect.analysis.breakdown import Layer, Roofline
from embodied_ai_architect.analysis.result import number
from embodied_ai_architect.report.plot import Axis, Dot, Line, Plot

BOUNDS = {"compute": "compute", "memory": "memory", "launch": "kernel launch", "cpu": "fall-back to the CPU"}
_FARTHEST = 100  # times the ridge: a layer that hardly touches DRAM is drawn there
_ABOVE = 1.05  # times the roof: visibly above it
_RADIUS_PX = (2.5, 9)


def roofline_plot(roofline: Roofline) -> Plot | None:
    """Each layer that multiplies, with its time as its area. None if no layer does."""
    layers = sorted((layer for layer in roofline.layers if layer.macs), key=lambda layer: -layer.time_ms)
    if not layers:
        return None
    peak, bandwidth = roofline.peak_gops, roofline.bandwidth_gbs
    ridge = peak / bandwidth
    least, most = _RADIUS_PX
    dots = [
        Dot(
            (2 * layer.macs / max(layer.dram_bytes, 2 * layer.macs / (_FARTHEST * ridge)), gops(layer)),
            f"by-{layer.bound}",
            f"{name_of(layer)}: {number(layer.time_ms)} ms at {number(gops(layer))} GOPS",
            max(least, most * math.sqrt(layer.time_ms / layers[0].time_ms)),
        )
        for layer in layers
    ]
    x = Axis.decades(
        "operations for each byte of DRAM traffic", [ridge / 2, ridge * 2, *(d.at[0] for d in dots)]
    )
    y = Axis.decades("GOPS", [peak / 2, peak * 1.1, *(dot.at[1] for dot in dots)])
    foot = max(x.ticks[0], y.ticks[0] / bandwidth)
    roof = Line([(foot, foot * bandwidth), (ridge, peak), (x.ticks[-1], peak)], "roof")
    reached = 2e-6 * sum(layer.macs for layer in layers) / roofline.latency_ms
    text = (
        f"{roofline.network.label} takes {number(roofline.latency_ms)} ms. It reaches {number(reached)} "
        f"GOPS, {number(round(100 * reached / peak, 1))}% of the {number(peak)} GOPS that one inference can "
        f"use; the memory gives {number(bandwidth)} GB/s. Of its {len(roofline.layers)} layers, the "
        f"{len(layers)} that multiply are drawn, the slower the larger."
    )
    if any(2 * layer.macs > _FARTHEST * ridge * layer.dram_bytes for layer in layers):
        text += " Those at the far right hardly touch DRAM, and lie further out than they are drawn."
    if any(dot.at[1] > _ABOVE * min(peak, dot.at[0] * bandwidth) for dot in dots):
        text += (
            " Some lie above the roof: their times are fitted to whole networks, and a runtime can save "
            "products or traffic that are counted here."
        )
    used = {layer.bound for layer in layers}
    legend = {"roof": "roof"} | {
        f"by-{key}": f"bound by {name}" for key, name in BOUNDS.items() if key in used
    }
    return Plot(text, x, y, [roof], dots, legend)


def time_by_bound(roofline: Roofline) -> dict[str, float]:
    """The network's milliseconds, by what holds each layer back, in the order of the bounds' colours."""
    times_ms = {
        name: sum(layer.time_ms for layer in roofline.layers if layer.bound == bound)
        for bound, name in BOUNDS.items()
    }
    return times_ms | {"call and transfer": round(roofline.latency_ms - sum(times_ms.values()), 9)}


def gops(layer: Layer) -> float:
    """Two operations for each MAC, over the layer's whole time."""
    return 2e-6 * layer.macs / layer.time_ms


def name_of(layer: Layer) -> str:
    """As in "layer 12, conv 3x3"."""
    return f"layer {layer.row}, {layer.kind.replace('_', ' ')}"
