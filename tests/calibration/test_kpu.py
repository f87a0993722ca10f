import numpy as np
import pytest

from embodied_ai_architect.calibration import kpu
from embodied_ai_architect.calibration.kpu_fitting import (
    cross_validated_fit,
    fit,
    left_out,
    predict,
    published,
    rows_with,
)
from embodied_ai_architect.calibration.page import errors
from embodied_ai_architect.knowledge.accelerators import load_accelerators
from embodied_ai_architect.knowledge.silicon import load_silicon


def test_designs_left_out_of_the_fit_meet_the_targets():
    predicted = left_out("design")
    for figure, target in {"area_mm2": 0.15, "fps": 0.20, "power_mw": 0.25}.items():
        rows = rows_with(figure, load_accelerators())
        missed = errors(predicted[figure], published(figure, rows))
        assert np.median(missed[[not row.check_only for row in rows]]) <= target


def test_a_fit_owes_nothing_to_the_shipped_constants():
    rows, silicon = load_accelerators(), load_silicon()
    halved = silicon.fit.constants.replace(**{name: value / 2 for name, value in silicon.fit.constants})
    other = silicon._replace(fit=silicon.fit.replace(constants=halved))
    assert fit(rows, other).fit.constants == fit(rows, silicon).fit.constants
    assert predict("area_mm2", rows, other) != pytest.approx(predict("area_mm2", rows, silicon))


def test_the_shipped_fit_is_current():
    shipped, fresh = load_silicon().fit, cross_validated_fit()
    assert dict(shipped.constants) == pytest.approx(dict(fresh.constants), rel=0.01)
    for name in ("area_range", "time_range", "power_range"):
        assert getattr(shipped, name) == pytest.approx(getattr(fresh, name), rel=0.01)


def test_the_page_lists_every_row_and_zigzags_count():
    page = kpu.section()
    assert all(f"| {row.name} |" in page for row in load_accelerators())
    assert "3,865,041" in page
    assert f"{112 * 112 * 7 * 7 * 2:,}" in page
