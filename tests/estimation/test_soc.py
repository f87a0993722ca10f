import math

import numpy as np
import pytest
from hypothesis import given
from hypothesis import strategies as st

from embodied_ai_architect.base.errors import InputError
from embodied_ai_architect.base.yaml_files import to_yaml
from embodied_ai_architect.estimation.soc.breakdown import layer_costs
from embodied_ai_architect.estimation.soc.chips import Chips
from embodied_ai_architect.estimation.soc.columns import Designs
from embodied_ai_architect.estimation.soc.design import SocDesign
from embodied_ai_architect.estimation.soc.mapping import array_work, kernels_of
from embodied_ai_architect.estimation.soc.process import max_clock_mhz
from embodied_ai_architect.knowledge.networks import load_network
from embodied_ai_architect.knowledge.silicon import load_silicon
from embodied_ai_architect.knowledge.store import catalogue
from embodied_ai_architect.specs.tasks import Size

BASE = SocDesign(macs=1024, sram_kb=1024, clock_mhz=800, dram_gbs=8, node_nm=16)

designs = st.builds(
    SocDesign,
    macs=st.integers(8, 20_000),
    precision=st.sampled_from(["int8", "fp16", "fp32"]),
    sram_kb=st.floats(16, 16_384),
    clock_mhz=st.floats(50, 1100),
    dram_gbs=st.floats(0.5, 100),
    node_nm=st.sampled_from([28, 22, 16, 14, 12, 8, 7, 5]),
)
networks = st.sampled_from(["resnet18", "mobilenet_v2", "yolov8n", "vit_tiny_patch16_224"]).map(load_network)


def sweep(base=BASE, volume=None, **columns):
    return Chips(Designs.varied(base, **columns), load_silicon(), volume)


def frame_of(chips, network):
    return chips.kpu.run(kernels_of(network, None))


def rises(values):
    return bool(np.all(np.diff(values) > 0))


def never_rises(values):
    return bool(np.all(values[1:] <= values[:-1] * (1 + 1e-12)))


@given(designs, networks, st.sampled_from(["macs", "sram_kb", "clock_mhz", "dram_gbs"]))
def test_more_of_anything_is_never_slower(design, network, field):
    inference = sweep(design, **{field: getattr(design, field) * np.geomspace(0.1, 1, 40)}).run(network, None)
    assert never_rises(inference.latency_ms.value)
    assert never_rises(inference.interval_ms.value)


@given(designs, networks)
def test_no_design_beats_its_roofline(design, network):
    inference = sweep(design).run(network, None)
    interval_ms = inference.interval_ms.value[0]
    assert interval_ms <= inference.latency_ms.value[0]
    assert interval_ms >= network.macs() / design.macs / design.clock_mhz / 1000
    assert interval_ms >= inference.traffic_mb[0] / design.dram_gbs


@given(designs, networks)
def test_a_finer_node_is_smaller_and_frugal_but_dearer_to_design(design, network):
    chips = sweep(design, node_nm=[28, 22, 16, 12, 10, 8, 7, 5, 4])
    inference = chips.run(network, None)
    assert rises(-chips.area_mm2.value)
    assert rises(-inference.energy_mj.value)
    assert never_rises(chips.voltage_v)
    assert rises(chips.items_usd["die"][[0, 2]] / chips.area_mm2.value[[0, 2]])
    assert chips.nre_usd.value[-1] > chips.nre_usd.value[0]
    assert np.ptp(inference.latency_ms.value) == 0


@given(designs, networks)
def test_switching_energy_goes_with_the_square_of_the_voltage(design, network):
    chips = sweep(design.replace(clock_mhz=200), voltage_v=[0.7, 0.98])
    frame = frame_of(chips, network)
    for energy_mj in (frame.array_mj, frame.sram_mj):
        assert energy_mj[1] / energy_mj[0] == pytest.approx(1.4**2)
    assert rises(chips.computers.idle_w.value)
    assert np.ptp(frame.latency_ms) == np.ptp(chips.area_mm2.value) == np.ptp(chips.unit_usd.value) == 0


@given(designs, networks)
def test_sram_trades_area_leakage_and_cost_for_traffic(design, network):
    chips = sweep(design.replace(macs=1024), sram_kb=design.sram_kb * np.array([0.25, 0.5, 1]))
    assert rises(chips.area_mm2.value)
    assert rises(chips.kpu.leakage_w)
    assert rises(chips.unit_usd.value)
    assert never_rises(chips.run(network, None).traffic_mb)


@given(st.integers(1, 10**7))
def test_volume_spreads_the_nre_and_changes_nothing_else(volume):
    few, many = sweep(volume=volume), sweep(volume=10 * volume)
    saved_usd = few.computers.price_usd.value - many.computers.price_usd.value
    assert saved_usd == pytest.approx(0.9 * few.nre_usd.value / volume)
    assert few.unit_usd.at(0) == many.unit_usd.at(0)
    assert few.computers.idle_w.at(0) == many.computers.idle_w.at(0)


def test_a_stated_nre_of_zero_is_not_replaced():
    chips = Chips([BASE], load_silicon(), nre_usd=0)
    assert chips.computers.price_usd.value == chips.unit_usd.value


def test_a_die_costs_its_share_of_the_good_dies_on_a_wafer():
    chips = sweep(node_nm=28)
    area = chips.area_mm2.value[0]
    site = (math.sqrt(area) + 0.2) ** 2
    dies = math.pi * 290**2 / (4 * site) - math.pi * 290 / math.sqrt(2 * site)
    good = (1 + 0.07 * area / 100 / 10) ** -10 * 0.99
    assert chips.items_usd["die"][0] == pytest.approx(2891 / dies / good)


def test_a_network_that_fits_in_sram_moves_only_its_input_and_output():
    traffic_mb = sweep(sram_kb=32_768).run(load_network("resnet18"), None).traffic_mb
    assert traffic_mb[0] == pytest.approx((3 * 224 * 224 + 1000) / 1e6)


def test_weights_that_do_not_fit_are_read_for_every_frame():
    network = load_network("resnet18")
    traffic_mb = sweep(sram_kb=256, precision=["int8", "fp16"]).run(network, None).traffic_mb
    assert traffic_mb[0] > network.params / 1e6
    assert traffic_mb[1] >= 2 * traffic_mb[0]


def test_the_array_pads_a_layer_to_whole_tiles():
    cycles, _ = array_work(kernels_of(load_network("resnet18"), None), np.array([[1024.0]]))
    assert cycles[0, 0] == 112 * 112 * math.ceil(7 * 7 * 3 / 32) * (64 // 32)


def test_layers_add_up_to_the_frame_and_depthwise_ones_starve_the_array():
    network, chips = load_network("mobilenet_v2"), sweep()
    layers = layer_costs(chips.kpu, kernels_of(network, None))
    assert sum(layer.time_ms for layer in layers) == pytest.approx(frame_of(chips, network).latency_ms[0])
    assert sum(layer.macs for layer in layers) == network.macs()
    assert max(layer.utilisation for layer in layers if layer.kind == "depthwise") < 3 / 32
    assert 0.5 < max(layer.utilisation for layer in layers) <= 1


def test_a_grid_gives_what_each_design_gives_alone():
    grid = Designs.grid(
        BASE,
        macs=[96, 4096],
        sram_kb=[128, 4096],
        clock_mhz=[400, 800],
        dram_gbs=[4, 8],
        precision=["int8", "fp16"],
    )
    network, size, silicon = load_network("yolov8n"), Size(384, 640), load_silicon()
    chips = Chips(grid, silicon)
    together = chips.run(network, size)
    for index in range(len(grid)):
        chip = Chips([grid.at(index)], silicon)
        alone = chip.run(network, size)
        assert alone.latency_ms.at(0) == pytest.approx(together.latency_ms.at(index))
        assert alone.energy_mj.at(0) == pytest.approx(together.energy_mj.at(index))
        assert chip.computers.price_usd.at(0) == pytest.approx(chips.computers.price_usd.at(index))


@pytest.mark.parametrize("node_nm", [65, 28, 8, 7, 3])
def test_the_highest_clock_is_reached_and_no_more(node_nm):
    highest = max_clock_mhz(load_silicon(), node_nm)
    chips = sweep(node_nm=node_nm, clock_mhz=highest)
    assert chips.voltage_v == pytest.approx(chips.kpu.process.max_v)
    with pytest.raises(InputError, match="cannot reach"):
        sweep(node_nm=node_nm, clock_mhz=highest + 1)


def test_the_lowest_voltage_holds_the_published_clock():
    assert max_clock_mhz(load_silicon(), 7, 0.575) == pytest.approx(290)
    assert sweep(node_nm=7, clock_mhz=[100, 290]).voltage_v == pytest.approx(0.575)


def test_unlisted_nodes_get_wider_ranges():
    area = sweep(node_nm=[16, 14, 45, 65]).area_mm2
    assert rises(area.high / area.value)


def test_a_users_own_node_is_listed_and_used(home):
    (home / "nodes").mkdir(parents=True)
    seven = next(node for node in load_silicon().nodes if node.node_nm == 7)
    own = seven.model_dump(mode="json") | {"id": "6nm", "node_nm": 6, "wafer_usd": 1234}
    (home / "nodes" / "6nm.yaml").write_text(to_yaml(own))
    catalogue().refresh()
    assert sweep(node_nm=6).kpu.process.wafer_usd == pytest.approx(1234)
