import pytest

from embodied_ai_architect.analysis.soc import estimate_soc
from embodied_ai_architect.base.errors import InputError
from embodied_ai_architect.estimation.soc.design import SocDesign

COMMAND = (
    "soc estimate --model resnet50 --macs 2048 --sram-kb 512 --clock-mhz 1000 --dram-gbs 20 --node-nm 16 "
    "--precision int8"
)
DESIGN = SocDesign(macs=2048, sram_kb=512, clock_mhz=1000, dram_gbs=20, node_nm=16)


def test_json_has_plain_numbers_inside_their_ranges(branes):
    done = branes(*COMMAND.split(), "--json")
    accelerator, soc = done.json["accelerator"], done.json["soc"]
    assert done.status == 0
    for name, nvdla in {"area_mm2": 3.3, "fps": 269, "power_w": 0.291}.items():
        assert accelerator[name] == pytest.approx(nvdla, rel=0.2)
    for part in (accelerator, soc, done.json["computer"]):
        for name, span in part["ranges"].items():
            assert span["low"] < part[name] < span["high"]
    assert sum(soc["area_by_block_mm2"].values()) == pytest.approx(soc["area_mm2"])
    assert sum(soc["power_by_consumer_w"].values()) == pytest.approx(soc["power_w"])
    assert sum(soc["cost_by_item_usd"].values()) == pytest.approx(soc["cost_usd"])
    assert "an assumed volume" in done.json["evidence"][-1]


def test_text_shows_what_was_stated_and_warns_of_a_rate_out_of_reach(branes):
    options = "--input-size 320x256 --voltage 0.95 --volume 2000000 --nre-usd 8e6 --cpu-cores 2 --fps 5000"
    done = branes(*COMMAND.split(), *options.split())
    text = " ".join(done.out.split())
    assert "resnet50 at 320x256" in text
    assert "0.95 V, as stated" in text
    assert "over 2,000,000 units adds USD 4.00" in text
    assert "not 5000" in done.err


@pytest.mark.parametrize(
    ("options", "cause"),
    [
        ("--clock-mhz 3000", "highest clock is 1480 MHz"),
        ("--voltage 0.6", "not 0.6 V"),
        ("--sram-kb nan", "sram_kb"),
        ("--precision int4", "'int8'"),
    ],
)
def test_bad_input_names_its_cause(branes, options, cause):
    done = branes(*COMMAND.split(), *options.split())
    assert done.status == 2
    assert cause in done.err


@pytest.mark.parametrize("terms", [{"volume": 0}, {"fps": 0}, {"nre_usd": -1}, {"fps": float("inf")}])
def test_impossible_terms_are_refused(terms):
    with pytest.raises(InputError, match=next(iter(terms))):
        estimate_soc("resnet18", DESIGN, **terms)


def test_power_is_linear_in_the_frame_rate():
    low, middle, high = (estimate_soc("resnet18", DESIGN, fps=fps).accelerator for fps in (10, 20, 40))
    assert (low.fps, high.fps) == (10, 40)
    assert high.power_w - middle.power_w == pytest.approx(2 * (middle.power_w - low.power_w))
    assert middle.power_w > low.power_w


def test_a_die_past_the_reticle_has_no_price():
    result = estimate_soc("resnet18", DESIGN.replace(macs=2**20))
    assert result.soc.cost_usd is None
    assert "reticle" in result.evidence[-1]


def test_too_little_dram_is_a_warning():
    assert "the DRAM has 64" in estimate_soc("vgg16", DESIGN.replace(dram_mb=64)).warnings[-1]


def test_bf16_is_estimated_as_fp16_and_says_so(branes):
    done = branes(*COMMAND.replace("int8", "bf16").split(), "--json")
    assert done.json["design"]["precision"] == "fp16"
    assert "bf16 is estimated as fp16" in done.err
