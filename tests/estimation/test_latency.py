import numpy as np
import pytest
from hypothesis import given
from hypothesis import strategies as st

from embodied_ai_architect.estimation.estimate import Basis
from embodied_ai_architect.estimation.latency import LatencyModel
from embodied_ai_architect.knowledge.device import Clock
from embodied_ai_architect.knowledge.measurements import load_measurements
from embodied_ai_architect.knowledge.model import Model
from embodied_ai_architect.knowledge.networks import load_network
from embodied_ai_architect.knowledge.store import catalogue
from embodied_ai_architect.knowledge.targets import all_targets, resolve_target
from embodied_ai_architect.specs.tasks import Size

ROUNDING = 1 + 1e-9

networks = st.deferred(lambda: st.sampled_from(sorted(catalogue().ids(Model)))).map(load_network)
sides = st.integers(16, 2048)
sizes = st.none() | st.builds(Size, sides, sides)


@pytest.fixture(scope="module")
def everywhere():
    return LatencyModel(all_targets())


def times(timing):
    return np.array([timing.latency_ms.value, timing.interval_ms.value])


def slowed(target, share):
    clock = Clock(cores=target.cores, clock_mhz=target.clock_mhz * share)
    return target._replace(mode=target.mode.replace(units={**target.mode.units, target.unit: clock}))


@given(networks, sizes, st.integers(0, 300), st.integers(0, 300))
def test_more_pixels_are_never_faster(everywhere, network, size, taller, wider):
    height, width = size or network.size
    larger = everywhere.run(network, Size(height + taller, width + wider))
    assert (times(everywhere.run(network, size)) <= times(larger) * ROUNDING).all()


@pytest.mark.parametrize("share", [0.99, 0.3])
def test_a_lower_clock_is_never_faster(everywhere, share):
    slower = LatencyModel([slowed(target, share) for target in everywhere.targets])

    @given(networks, sizes)
    def check(network, size):
        assert (times(everywhere.run(network, size)) <= times(slower.run(network, size)) * ROUNDING).all()

    check()


@given(networks, sizes)
def test_nothing_beats_the_peak(everywhere, network, size):
    timing = everywhere.run(network, size)
    at_peak_ms = 2e-6 * (network.macs(size) - 1) / np.array([t.peak_gops for t in everywhere.targets])
    assert (at_peak_ms <= timing.interval_ms.low * ROUNDING).all()
    assert (at_peak_ms <= timing.latency_ms.low * ROUNDING).all()
    assert (timing.utilisation <= 1).all()


@given(networks, sizes)
def test_a_value_lies_in_its_range(everywhere, network, size):
    timing = everywhere.run(network, size)
    for found in (timing.latency_ms, timing.interval_ms):
        assert ((found.low > 0) & (found.low <= found.value) & (found.value < found.high)).all()
        assert np.isfinite(found.high).all()
    assert (timing.interval_ms.value <= timing.latency_ms.value).all()


@given(networks, sizes, st.integers(0))
def test_a_target_is_estimated_alike_alone_and_among_others(everywhere, network, size, number):
    index = number % len(everywhere.targets)
    alone = LatencyModel([everywhere.targets[index]]).run(network, size).latency_ms.at(0)
    assert everywhere.run(network, size).latency_ms.at(index) == pytest.approx(alone)


def test_the_layers_and_the_overhead_sum_to_the_latency():
    model, network = LatencyModel([resolve_target("coral-edge-tpu")]), load_network("yolov8n")
    parts = model.breakdown(network)
    assert parts.overhead_ms > 0
    assert parts.time_ms.sum() + parts.overhead_ms == pytest.approx(model.run(network).latency_ms.value[0])


def test_only_the_very_case_that_was_timed_is_called_measured():
    row = next(row for row in load_measurements() if row.use == "scored" and row.scope == "inference")
    model, network = LatencyModel([row.target()]), load_network(row.model)
    found = model.run_cases(network, 0, [row.height, row.height + 1], row.width).latency_ms
    assert found.basis.tolist() == [Basis.MEASURED, Basis.CALIBRATED]
    assert found.low[0] <= row.latency_ms <= found.high[0]


def test_a_range_is_wider_the_further_a_case_is_from_measurements():
    def width(model, hardware, **way):
        found = LatencyModel([resolve_target(hardware, **way)]).run(load_network(model)).latency_ms
        return found.high[0] / found.low[0]

    board = "jetson-orin-nano-super-8gb"
    assert width("yolo11m", board) < width("swin_t", board) < width("swin_t", board, unit="cpu")
