import itertools
from concurrent.futures import ThreadPoolExecutor

import pytest

from embodied_ai_architect.analysis.batch import Case, estimate_rows
from embodied_ai_architect.base.errors import InputError
from embodied_ai_architect.calibration import graphs, probes, probing, stopwatch
from embodied_ai_architect.calibration.stopwatch import Setting, Times
from embodied_ai_architect.knowledge.device import Device
from embodied_ai_architect.knowledge.model import Model
from embodied_ai_architect.knowledge.networks import load_network
from embodied_ai_architect.knowledge.store import catalogue


def imported(graph, path):
    path.write_bytes(graph.SerializeToString())
    return load_network(path)


def pretend(monkeypatch, times_of):
    """A machine of known speed, in place of the stopwatch."""
    monkeypatch.setattr(probing, "with_random_weights", lambda graph: b"")
    monkeypatch.setattr(probing, "time_runs", lambda _, network, *rest: times_of(network))
    monkeypatch.setattr(probing, "_MOST_PROBES", 32)


def run_once(content, network, threads):
    """On a thread of its own, since ONNX Runtime turns subnormal floats off on the one that calls it."""
    with ThreadPoolExecutor(1) as pool:
        return pool.submit(stopwatch.time_runs, content, network, Setting(threads), 0, 1).result()


def known_ms(network):
    return network.macs() / 2e7 + 0.02 * len(network.rows)


@pytest.mark.parametrize("number", range(16))
def test_each_design_of_probe_runs_and_is_no_catalogue_network(number, tmp_path):
    _, graph = probes.probe(number + 48)
    network = imported(graph, tmp_path / "probe.onnx")
    assert not network.unknown_ops
    assert network.macs() not in {model.macs for model in catalogue().all(Model)}
    assert run_once(graphs.with_random_weights(graph), network, 1).clear


def test_every_catalogue_network_has_a_graph_with_its_macs(tmp_path):
    for model in catalogue().all(Model):
        assert imported(graphs.catalogue_graph(model.id), tmp_path / f"{model.id}.onnx").macs() == model.macs


def test_a_known_machine_is_recovered_though_some_visits_are_slow(home, monkeypatch):
    slowdowns = itertools.cycle([1, 1, 3, 1, 1])
    pretend(monkeypatch, lambda network: Times((known_ms(network) * next(slowdowns),)))
    probing.calibrate_machine("mine", Setting(4), 240, catalogue().get(Device, "rpi5"))
    models = ["resnet50", "yolov8s", "mobilenet_v2", "vit_small_patch16_224"]
    found = [each.inference_ms for each in estimate_rows([Case(model, "mine") for model in models])]
    assert found == pytest.approx([known_ms(load_network(model)) for model in models], rel=0.15)
    device = catalogue().get(Device, "mine")
    assert (device.units["cpu"].cores, device.price_usd) == (4, catalogue().get(Device, "rpi5").price_usd)


def test_a_busy_machine_saves_nothing(home, monkeypatch):
    pretend(monkeypatch, lambda network: Times(disturbed=(known_ms(network),)))
    with pytest.raises(InputError, match="kept the cores busy"):
        probing.calibrate_machine("mine", Setting(2), 0.1)
    assert "mine" not in catalogue().ids(Device)


@pytest.mark.parametrize(("threads", "kept"), [(1, "clear"), (2, "disturbed")])
def test_runs_that_waited_for_a_core_are_set_apart_unless_one_thread_ran(monkeypatch, threads, kept):
    monkeypatch.setattr(stopwatch, "_waited_s", itertools.count(step=100).__next__)
    content = graphs.with_random_weights(graphs.catalogue_graph("squeezenet1_1"))
    times = run_once(content, load_network("squeezenet1_1"), threads)
    assert [name for name, runs in times._asdict().items() if runs] == [kept]


@pytest.mark.parametrize(
    ("device_id", "like", "cause"),
    [
        ("rpi5", "rpi5", "already goes by"),
        ("../up", "rpi5", "id: String should match"),
        ("mine", "hailo-8", "is an accelerator"),
    ],
)
def test_a_bad_request_is_refused_before_any_probe_runs(home, monkeypatch, device_id, like, cause):
    pretend(monkeypatch, lambda network: pytest.fail("a probe ran"))
    with pytest.raises(InputError, match=cause):
        probing.calibrate_machine(device_id, Setting(1), 1, catalogue().get(Device, like), overwrite=True)
