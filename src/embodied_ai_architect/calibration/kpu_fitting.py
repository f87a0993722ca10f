"""Fits the KPU's constants to published accelerators, and checks them on designs left out of the fit."""

from collections.abc import Callable, Sequence
from typing import Literal, NamedTuple

import numpy as np
from scipy.optimize import least_squares

from embodied_ai_architect.estimation.estimate import Floats
from embodied_ai_architect.estimation.soc.columns import Designs
from embodied_ai_architect.estimation.soc.design import SocDesign
from embodied_ai_architect.estimation.soc.kpu import Kpu
from embodied_ai_architect.estimation.soc.mapping import kernels_of
from embodied_ai_architect.knowledge.accelerators import Accelerator, load_accelerators
from embodied_ai_architect.knowledge.networks import load_network
from embodied_ai_architect.knowledge.silicon import KpuConstants, KpuFit, Range, Silicon, load_silicon

Figure = Literal["area_mm2", "fps", "power_mw"]


class Prior(NamedTuple):
    """What a constant is taken to be before the fit, within a factor, and the most it can be."""

    value: float
    factor: float
    most: float = np.inf


# Each figure has its own constants, and is fitted on top of those before it. The priors are assumed.
PRIORS: dict[Figure, dict[str, Prior]] = {
    "area_mm2": {
        "mac_um2": Prior(300, 3),
        "sram_overhead": Prior(1.5, 2),
        "control_mm2": Prior(0.1, 3),
        "logic_shrink": Prior(0.8, 1.5, most=1),
    },
    "fps": {
        "dram_efficiency": Prior(0.7, 1.3, most=1),
        "overlap": Prior(0.7, 1.5, most=1),
        "launch_cycles": Prior(1000, 3),
    },
    "power_mw": {"mac_activity": Prior(0.5, 2), "delivery_overhead": Prior(1, 2), "control_pj": Prior(5, 3)},
}
_NOISE = 0.15  # of a published figure's logarithm
_DEGREES = 2  # of freedom: tails heavy enough that one unlike design cannot drag the rest
_LEAST_SPREAD = 1.25  # assumed: so few designs cannot vouch for less


def predict(figure: Figure, rows: Sequence[Accelerator], silicon: Silicon) -> Floats:
    """What `branes soc estimate` gives for each row's columns."""
    return _predictor(figure, rows, at_published_fps=False)(silicon)


def published(figure: Figure, rows: Sequence[Accelerator]) -> Floats:
    """Each row's own figure."""
    return np.array([getattr(row, figure) for row in rows])


def rows_with(figure: Figure, rows: Sequence[Accelerator]) -> list[Accelerator]:
    """The rows that give this figure."""
    return [row for row in rows if getattr(row, figure)]


def fit(rows: Sequence[Accelerator], silicon: Silicon) -> Silicon:
    """`silicon` with every constant fitted to these rows alone, from its prior."""
    fitted = [row for row in rows if not row.check_only]
    for figure in PRIORS:
        silicon = _fit_figure(figure, rows_with(figure, fitted), silicon)
    return silicon


def left_out(group: Literal["design", "family"]) -> dict[Figure, Floats]:
    """For each row that gives a figure, the prediction of a fit that saw no row of its group."""
    rows, silicon = load_accelerators(), load_silicon()
    fits = {
        name: fit([row for row in rows if getattr(row, group) != name], silicon)
        for name in {getattr(row, group) for row in rows}
    }
    return {
        figure: np.hstack(
            [predict(figure, [row], fits[getattr(row, group)]) for row in rows_with(figure, rows)]
        )
        for figure in PRIORS
    }


def cross_validated_fit() -> KpuFit:
    """Constants from every row, and ranges from the designs left out in turn."""
    rows, predicted = load_accelerators(), left_out("design")
    ratios = {figure: published(figure, rows_with(figure, rows)) / predicted[figure] for figure in PRIORS}
    constants = fit(rows, load_silicon()).fit.constants
    return KpuFit(
        id="default",
        sources={"default": "fitted to accelerators/published.csv by the calibration package"},
        constants=KpuConstants(**{name: float(f"{value:.4g}") for name, value in constants}),
        area_range=_range(ratios["area_mm2"]),
        time_range=_range(1 / ratios["fps"]),
        power_range=_range(ratios["power_mw"]),
    )


def _range(ratios: Floats) -> Range:
    low, high = np.quantile(ratios, [0.05, 0.95])
    return round(min(float(low), 1 / _LEAST_SPREAD), 3), round(max(float(high), _LEAST_SPREAD), 3)


def _fit_figure(figure: Figure, rows: Sequence[Accelerator], silicon: Silicon) -> Silicon:
    priors = PRIORS[figure]
    centre, width, most = np.log(list(priors.values())).T
    # Power is fitted at the published frame rate, so that energy does not make up for an error in speed.
    predictor, measured = _predictor(figure, rows, at_published_fps=True), published(figure, rows)
    # The rows of one design err together, so they count as one.
    designs = [row.design for row in rows]
    weights = np.array([designs.count(design) for design in designs]) ** -0.5

    def with_constants(logs: Floats) -> Silicon:
        constants = silicon.fit.constants.replace(**dict(zip(priors, np.exp(logs).tolist(), strict=True)))
        return silicon._replace(fit=silicon.fit.replace(constants=constants))

    def residuals(logs: Floats) -> Floats:
        misses = np.log(predictor(with_constants(logs)) / measured) / _NOISE
        # Squared, these are a Student's t loss on the rows and a normal one on the priors.
        robust = np.sign(misses) * np.sqrt((_DEGREES + 1) * np.log1p(misses**2 / _DEGREES))
        return np.concatenate([robust * weights, (logs - centre) / width])

    # The stubs of SciPy take the function for its module of the same name.
    best = least_squares(residuals, centre, bounds=(-np.inf, most), ftol=1e-5)  # type: ignore[operator]
    return with_constants(best.x)


def _predictor(
    figure: Figure, rows: Sequence[Accelerator], at_published_fps: bool
) -> Callable[[Silicon], Floats]:
    shared = set(SocDesign.model_fields) & set(Accelerator._fields)
    designs = Designs.of([SocDesign(**{name: getattr(row, name) for name in shared}) for row in rows])
    networks = {row.model: kernels_of(load_network(row.model), None) for row in rows if row.model}
    stated_fps = np.array([row.fps if at_published_fps else None for row in rows], float)

    def predictor(silicon: Silicon) -> Floats:
        kpu = Kpu(designs, silicon)
        if figure == "area_mm2":
            return kpu.array_mm2 + kpu.sram_mm2
        result = np.empty(len(rows))
        for model, kernels in networks.items():
            frame = kpu.run(kernels)
            fps = 1000 / frame.interval_ms
            rate = np.where(np.isnan(stated_fps), fps, stated_fps)
            runs_it = [row.model == model for row in rows]
            result[runs_it] = (fps if figure == "fps" else 1000 * kpu.power_w(frame, rate))[runs_it]
        return result

    return predictor
