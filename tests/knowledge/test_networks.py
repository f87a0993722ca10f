import shutil
from pathlib import Path

import pytest

from embodied_ai_architect.base.errors import InputError, UnknownName
from embodied_ai_architect.knowledge.model import Model
from embodied_ai_architect.knowledge.networks import add_model, load_model, load_network, remove_model
from embodied_ai_architect.knowledge.store import catalogue

FIXTURES = Path(__file__).parents[1] / "fixtures" / "onnx"
CNN, STEREO = FIXTURES / "cnn_legacy.onnx", FIXTURES / "stereo.onnx"


def test_every_entry_agrees_with_its_table():
    models = catalogue().all(Model)
    assert len(models) >= 79
    for model in models:
        network = load_network(model.id)
        assert (network.macs(), network.params, network.size) == (model.macs, model.params, model.input_size)
        assert not network.unknown_ops and not network.caveats


def test_macs_are_those_that_pytorch_counts():
    assert load_network("resnet18").macs() == 1_814_073_344
    assert load_network("ResNet-50").macs() == 4_089_184_256


def test_a_file_that_changes_is_read_again(tmp_path):
    path = tmp_path / "model.onnx"
    assert load_network(shutil.copy(CNN, path)).macs() == 12_952_192
    assert load_network(shutil.copy(STEREO, path)).macs() == 10_174_464


def test_an_own_model_is_replaced_only_when_asked(home):
    add_model(load_network(CNN), {"id": "mine"})
    with pytest.raises(InputError, match="--force"):
        add_model(load_network(STEREO), {"id": "mine"})
    assert load_network("mine").macs() == 12_952_192
    add_model(load_network(STEREO), {"id": "mine"}, overwrite=True)
    assert load_network("mine").macs() == load_model("mine").macs == 10_174_464


@pytest.mark.parametrize("name", ["resnet18", "ResNet 18", "rn50"])
def test_a_catalogue_model_is_never_shadowed_or_removed(home, name):
    with pytest.raises(InputError, match="already goes by"):
        add_model(load_network(CNN), {"id": name}, overwrite=True)
    with pytest.raises(InputError, match="cannot be removed"):
        remove_model(name)


def test_a_name_becomes_an_id_that_stays_in_the_data_folder(home):
    assert add_model(load_network(CNN), {"id": "../My Net v1.2"}).id == "my_net_v1_2"
    assert (home / "tables" / "my_net_v1_2.table").exists()
    remove_model("my_net_v1_2")
    assert not [*home.glob("tables/*"), *home.glob("models/*")]
    with pytest.raises(UnknownName):
        load_network("my_net_v1_2")
