import pytest

from embodied_ai_architect.base.errors import AmbiguousName, InputError, UnknownName
from embodied_ai_architect.knowledge.device import Device
from embodied_ai_architect.knowledge.sensor import Sensor
from embodied_ai_architect.knowledge.store import Catalogue


def write(home, name, text):
    path = home / name
    path.parent.mkdir(parents=True, exist_ok=True)
    path.write_text(text)
    return path


def test_names_are_exact_or_an_error_with_candidates(home):
    store = Catalogue(home)
    assert store.get(Device, "Hailo 8L").id == "hailo-8l"
    with pytest.raises(AmbiguousName) as vague:
        store.get(Device, "orin nx")
    assert set(vague.value.candidates) == {"jetson-orin-nx-8gb", "jetson-orin-nx-16gb"}
    for near_miss in ("rk3589", "rk3588\u0416"):
        with pytest.raises(UnknownName, match=r"Nearest: .*rk3588"):
            store.get(Device, near_miss)


def test_a_changed_or_removed_file_is_seen(home):
    store, path = Catalogue(home), write(home, "sensors/mine.yaml", "kind: camera\nmass_g: 3")
    assert store.get(Sensor, "mine").mass_g == 3
    path.write_text("kind: camera\nmass_g: 4")
    assert Catalogue(home).get(Sensor, "mine").mass_g == 4
    path.unlink()
    store.refresh()
    assert "mine" not in store.ids(Sensor)


def test_an_override_changes_only_its_fields_and_their_sources(home):
    shipped = Catalogue(home).get(Device, "rk3588")
    write(
        home,
        "devices/rk3588.yaml",
        "price_usd: 99\nunits: {npu: {active_w: 2}}\nsources: {price_usd: a quote}",
    )
    own = Catalogue(home).get(Device, "rk3588")
    assert (own.price_usd, own.source_of("price_usd")) == (99, "a quote")
    assert own.units["npu"] == shipped.units["npu"].replace(active_w=2)
    assert own.is_assumed("units.npu.active_w")
    assert own.source_of("units.cpu.cores") == shipped.source_of("units.cpu")


@pytest.mark.parametrize(
    ("text", "cause"),
    [("kind: camera\nmas_g: 3", "mas_g"), ("kind: [", "line"), ("kind: camera\nmass_g: -1", "mass_g")],
)
def test_a_bad_file_is_named_with_its_fault(home, text, cause):
    write(home, "sensors/mine.yaml", text)
    with pytest.raises(InputError, match=rf"(?s)mine\.yaml.*{cause}"):
        Catalogue(home).ids(Sensor)


def test_two_files_with_one_id_are_refused(home):
    for name in "ab":
        write(home, f"sensors/{name}.yaml", "id: mine\nkind: imu")
    with pytest.raises(InputError, match="both have the id mine"):
        Catalogue(home).ids(Sensor)


def test_a_damaged_cache_is_rebuilt(home):
    before = Catalogue(home).all(Sensor)
    (cache,) = (home / "cache").glob("sensors-*.db")
    cache.write_bytes(cache.read_bytes().replace(b'"mass_g":2.3', b'"mass_g":9.3'))
    assert Catalogue(home).all(Sensor) == before
    assert b'"mass_g":2.3' in cache.read_bytes()


def test_a_data_folder_that_cannot_be_written_is_done_without(tmp_path):
    assert "zed-2" in Catalogue(write(tmp_path, "a-file", "")).ids(Sensor)
