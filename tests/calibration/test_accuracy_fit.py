import numpy as np

from embodied_ai_architect.calibration.accuracy import cross_validate, fit, load_pairs, section
from embodied_ai_architect.knowledge.accuracy import load_losses


def test_the_shipped_losses_are_current():
    assert vars(fit(load_pairs())) == vars(load_losses())


def test_families_left_out_are_within_a_point_after_int8_or_resizing():
    results = cross_validate(load_pairs())
    for cause in ("int8", "size"):
        errors, held = np.transpose(results[cause])
        assert np.median(errors) < 1
        assert held.mean() > 0.8
        assert f"| {cause} | {len(errors)} | {np.median(errors):.2f} |" in section()
