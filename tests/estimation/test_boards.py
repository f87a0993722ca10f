import numpy as np
import pytest

from embodied_ai_architect.estimation.boards import Boards
from embodied_ai_architect.estimation.memory import network_mb
from embodied_ai_architect.estimation.power import unit_w
from embodied_ai_architect.knowledge.device import Device
from embodied_ai_architect.knowledge.networks import load_network
from embodied_ai_architect.knowledge.store import catalogue
from embodied_ai_architect.knowledge.targets import all_targets, resolve_target


def device(name):
    return catalogue().get(Device, name)


@pytest.mark.parametrize("model", ["mobilenet_v3_small", "yolov8m", "vit_tiny_patch16_224"])
def test_every_target_gives_ordered_figures_or_a_reason(model):
    boards, network = Boards(all_targets()), load_network(model)
    which = np.arange(len(boards.targets))
    found = boards.flat_out(network, which, *network.size)
    runs = ~np.isnan(found.latency_ms.value)
    assert [not reason for reason in boards.refusals(network, which, *network.size)] == runs.tolist()
    for figure in found:
        assert ((figure.low > 0) & (figure.low <= figure.value) & (figure.value <= figure.high))[runs].all()
    assert (found.power_w.value > boards.computers.idle_w.value)[runs].all()
    for target, watts in zip(boards.targets, found.power_w.high, strict=True):
        if target.mode.power_limit_w and not target.host:
            assert not watts > target.mode.power_limit_w + target.device.carrier_w


@pytest.mark.parametrize("field", ["idle_w", "price_usd", "mass_g"])
def test_an_accelerator_carries_its_host(field):
    computers = Boards([resolve_target("hailo-8")]).computers
    both = getattr(device("hailo-8"), field) + getattr(device("raspberry-pi-5"), field)
    assert getattr(computers, field).value[0] == pytest.approx(both)


def test_a_module_carries_its_carrier():
    module = device("jetson-orin-nano-8gb")
    price = Boards([resolve_target(module)]).computers.price_usd.at(0)
    assert price.low < price.value == module.price_usd + module.carrier_price_usd < price.high


def test_a_lower_mode_draws_by_the_formula():
    low = resolve_target("jetson-orin-nano-8gb", mode="7W")
    expected_w = low.processor.active_w * (512 / 1024) ** 0.85 * (408 / 624.75) ** 1.4
    assert unit_w(low.device, low.mode, "gpu") == pytest.approx(expected_w)


def test_memory_is_at_least_the_weights_and_two_of_the_largest_maps():
    # VGG-16's second convolution reads and writes 64 maps of the input's size.
    floor_mb = network_mb(load_network("vgg16"), 224, 224, np.array([4, 1])).low
    assert floor_mb == pytest.approx((138_357_544 + 2 * 64 * 224**2) * np.array([4e-6, 1e-6]), rel=1e-3)
