import math

import pytest
from hypothesis import given
from hypothesis import strategies as st

from embodied_ai_architect.estimation.accuracy import accuracy_evidence, estimate_accuracy
from embodied_ai_architect.knowledge.accuracy import Loss, Losses, load_losses
from embodied_ai_architect.knowledge.model import Model
from embodied_ai_architect.knowledge.networks import load_model
from embodied_ai_architect.specs.tasks import Size

OWN = Model(id="own", macs=1, params=1, input_size=Size(200, 200))

models = st.sampled_from(["yolov8n", "resnet18", "yolov8n-seg", "vit_tiny_patch16_224"]).map(load_model)


def accuracy(model, size=None, pruning=0.0, precision="fp32", runtime="tensorrt", stated=None, losses=None):
    return estimate_accuracy(
        model, losses or load_losses(), size, pruning, [precision], [runtime], stated
    ).at(0)


def test_an_unchanged_model_has_its_published_figure():
    assert accuracy(load_model("yolov8n")) == (37.3, 37.3, 37.3, "measured")


def test_an_own_model_is_unknown_until_its_accuracy_is_stated():
    assert math.isnan(accuracy(OWN, precision="int8").value)
    assert "No accuracy is known" in accuracy_evidence(OWN, load_losses(), None, 0, "int8", "tensorrt")
    assert accuracy(OWN, stated=80).value == 80
    assert accuracy(OWN, stated=80, precision="int8").value < 80


def test_losses_add_in_log_odds_and_their_ranges_in_quadrature():
    fitted = {"int8/any/any": Loss(0.1, 0.07, 0.4, 10), "size/any/any": Loss(0.2, 0.16, 0.6, 10)}
    halved = accuracy(OWN, Size(100, 100), precision="int8", stated=50, losses=Losses(fitted, {}))
    assert halved[:3] == pytest.approx([100 / (1 + math.exp(fall)) for fall in (0.3, 0.3 + 0.5, 0.3 - 0.05)])


def test_int8_differs_by_runtime_and_a_published_pair_is_used():
    model = load_model("yolov8n")
    both = estimate_accuracy(model, load_losses(), None, 0, ["int8"] * 2, ["hailort", "tensorrt"])
    assert both.value[0] != both.value[1]
    assert both.at(0).basis == "measured"
    assert accuracy(model, precision="int8", runtime="hailort", stated=60).basis == "calibrated"
    assert accuracy(model, precision="int8", runtime="unheard of").basis == "datasheet"


def test_a_larger_input_gains_nothing_and_is_less_certain():
    larger = accuracy(load_model("yolov8n"), Size(1280, 1280))
    assert larger.low < larger.value == 37.3 < larger.high
    assert larger.basis == "assumed"


def test_a_perfect_score_can_still_fall():
    assert accuracy(OWN, Size(50, 50), stated=100).value < accuracy(OWN, stated=100).value == 100


@given(models, st.integers(32, 224), st.floats(0, 0.7), st.sampled_from(["fp32", "fp16", "int8"]))
def test_every_further_cut_costs_accuracy(model, side, pruning, precision):
    cut = accuracy(model, Size(side, side), pruning, precision)
    assert 0 < cut.low <= cut.value <= cut.high <= model.accuracy + 1e-9
    assert accuracy(model, Size(side - 8, side), pruning, precision).value < cut.value
    assert accuracy(model, Size(side, side), pruning + 0.1, precision).value < cut.value


def test_the_evidence_names_the_metric_and_each_loss():
    text = accuracy_evidence(load_model("yolov8n"), load_losses(), Size(320, 320), 0.25, "int8", "hailort")
    for words in ("37.3% mAP 50-95 on coco", "320x320 costs", "Pruning 25%", "INT8 on hailort", "not recall"):
        assert words in text
