"""What would change the answer: the price at other volumes, and the safe speed at other sensing ranges."""

import numpy as np

from embodied_ai_architect.analysis.assessment import Assessment
from embodied_ai_architect.analysis.evaluation import look_ahead_m
from embodied_ai_architect.analysis.result import number
from embodied_ai_architect.design.explorer import BuildOrBuy
from embodied_ai_architect.estimation.vehicle import manoeuvre_of
from embodied_ai_architect.report.plot import Axis, Dot, Line, Plot
from embodied_ai_architect.specs.constraints import DesignConstraints

_SAMPLES = 48


def volume_plot(weighed: BuildOrBuy) -> Plot:
    """The chip's price, with its share of the one-off cost, against that of a board that passes."""

    def chip_usd(units: float) -> float:
        return weighed.unit_usd + weighed.nre_usd / units

    volume, break_even = weighed.volume, weighed.break_even_units
    x = Axis.decades("units built", [max(volume / 10, 1), volume * 10, break_even or volume])
    curve = [(units, chip_usd(units)) for units in np.geomspace(x.ticks[0], x.ticks[-1], _SAMPLES).tolist()]
    at = f"{'the assumed' if weighed.volume_assumed else 'the stated'} {number(volume)} units"
    text = f"At {at}, a computer with the custom SoC costs USD {number(chip_usd(volume))}"
    lines, dots = [Line(curve, "path")], [Dot((volume, chip_usd(volume)), "chosen", text)]
    legend = {"path": "custom SoC", "chosen": at}
    board = weighed.board
    if board and board.verdict == "PASS" and (board_usd := board.metrics["cost"].measured):
        lines.append(Line([(x.ticks[0], board_usd), (x.ticks[-1], board_usd)], "other"))
        legend["other"] = board.design.hardware
        text += f", against USD {number(board_usd)} for {board.design.hardware} at any volume"
    y = Axis.decades("USD a unit", [usd for line in lines for _, usd in line.points])
    return Plot(f"{text}.", x, y, lines, dots, legend)


def speed_plot(assessment: Assessment, constraints: DesignConstraints) -> Plot | None:
    """The safe speed with this design's delay and with none. None if there is no safe speed."""
    safe, range_m = assessment.results.get("safe_speed"), look_ahead_m(constraints)
    if not (safe and safe.metric.measured and range_m):
        return None
    delay_ms = assessment.results["sense_to_act"].metric.measured or 0
    _, acceleration_mps2, formula = manoeuvre_of(constraints.platform, constraints.acceleration_mps2)

    def speed_mps(seen_m: float, ms: float) -> float:
        return float(formula(seen_m, np.array([ms / 1000]), acceleration_mps2)[0])

    x = Axis.from_zero("sensing range, m", 2 * range_m)
    ranges_m = np.geomspace(x.ticks[-1] / 1000, x.ticks[-1], _SAMPLES).tolist()
    lines = [
        Line([(seen_m, speed_mps(seen_m, ms)) for seen_m in ranges_m], style)
        for ms, style in ((0, "other"), (delay_ms, "path"))
    ]
    legend = {"path": f"with {number(delay_ms)} ms from sense to act", "other": "with no delay"}
    if wanted_mps := constraints.speed_mps:
        lines.append(Line([(0, wanted_mps), (x.ticks[-1], wanted_mps)], "limit"))
        legend["limit"] = f"{'required' if constraints.speed_is_limit else 'usual'}: {number(wanted_mps)} m/s"
    text = (
        f"Seeing {range_m:g} m ahead is safe up to {number(safe.metric.measured)} m/s. With no delay at all "
        f"it would be {number(speed_mps(range_m, 0))} m/s, and with twice the range "
        f"{number(speed_mps(2 * range_m, delay_ms))} m/s."
    )
    y = Axis.from_zero("safe speed, m/s", max(speed for line in lines for _, speed in line.points))
    return Plot(text, x, y, lines, [Dot((range_m, safe.metric.measured), "chosen", safe.summary)], legend)
