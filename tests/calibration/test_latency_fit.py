import numpy as np
import pytest

from embodied_ai_architect.calibration.latency_folds import Study
from embodied_ai_architect.calibration.stages import left_out_frames, whole_frames
from embodied_ai_architect.estimation.latency import LatencyModel
from embodied_ai_architect.knowledge.latency_fit import load_fit
from embodied_ai_architect.knowledge.latency_priors import load_priors
from embodied_ai_architect.knowledge.measurements import load_measurements
from embodied_ai_architect.knowledge.networks import load_network
from embodied_ai_architect.knowledge.targets import all_targets


def test_the_shipped_fit_is_that_of_the_shipped_code_and_measurements():
    refitted = Study(load_measurements(), load_priors()).fit()
    models = [LatencyModel([t._replace(fit=fit) for t in all_targets()]) for fit in (load_fit(), refitted)]
    for name in ("mobilenet_v2", "yolov8s", "swin_t"):
        shipped, fresh = (model.run(load_network(name)) for model in models)
        assert shipped.latency_ms.value == pytest.approx(fresh.latency_ms.value, rel=0.01)
        assert shipped.interval_ms.value == pytest.approx(fresh.interval_ms.value, rel=0.01)


def test_a_left_out_family_has_no_part_in_its_own_estimates():
    rows = [row for row in load_measurements() if row.device == "rk3588" and row.unit == "npu"]
    spoilt = [row._replace(latency_ms=10 * row.latency_ms) if row.family == "yolov8" else row for row in rows]
    found = [Study(each, load_priors()).leave_out("family") for each in (rows, spoilt)]
    before, after = (np.array([p.predicted_ms for p in each]) for each in found)
    own = np.array([p.row.measurement.family == "yolov8" for p in found[0]])
    assert own.any()
    assert after[own] == pytest.approx(before[own])
    assert after[~own] != pytest.approx(before[~own], rel=0.05)


def test_the_ranges_of_whole_frames_hold_most_published_ones():
    frames = whole_frames()
    _, low_ms, high_ms = left_out_frames(frames)
    assert 0.85 <= np.mean((low_ms <= frames.measured_ms) & (frames.measured_ms <= high_ms)) <= 0.95
