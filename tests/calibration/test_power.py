import numpy as np
import pytest

from embodied_ai_architect.calibration.power import Study
from embodied_ai_architect.knowledge.power_fit import shipped_power_fit


@pytest.fixture(scope="module")
def study():
    return Study()


@pytest.mark.parametrize("left_out", ["family", "device"])
def test_left_out_readings_are_within_15_percent_and_mostly_in_range(study, left_out):
    shipped = shipped_power_fit()
    found_w = study.left_out_w(study.folds(left_out), shipped.measured_range, shipped.unmeasured_range)
    assert np.median(study.errors(found_w[0])) <= 0.15
    assert 0.8 <= np.mean(~study.outside(found_w).any(axis=0)) <= 0.97


def test_the_shipped_fit_is_that_of_the_shipped_readings(study):
    refitted = study.fit(np.ones(len(study.rows), np.bool_))
    assert study.predict_w(shipped_power_fit()).value == pytest.approx(
        study.predict_w(refitted).value, rel=0.05
    )


def test_a_reading_is_brought_to_the_dc_input_by_its_scope(study):
    for row, at_input_w in zip(study.rows, study.measured_w, strict=True):
        expected_w = {
            "wall": 0.9 * row.power_w,
            "board": row.power_w,
            "module": row.power_w + row.target().device.carrier_w,
        }
        if row.power_scope == "chip":
            assert at_input_w >= row.power_w + row.target().computer.idle_w
        else:
            assert at_input_w == pytest.approx(expected_w[row.power_scope])
