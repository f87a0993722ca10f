import pytest

from embodied_ai_architect.base.errors import InputError
from embodied_ai_architect.base.validation import parse_record
from embodied_ai_architect.knowledge.device import Device
from embodied_ai_architect.knowledge.store import catalogue
from embodied_ai_architect.knowledge.targets import resolve_target


def test_every_device_is_complete_and_its_hosts_can_host_it():
    devices = catalogue().all(Device)
    assert len(devices) >= 40
    for device in devices:
        assert device.price_usd and device.mass_g and device.idle_w and device.sources, device.id
        assert [resolve_target(device, host=host).computer.id for host in device.hosts] == [*device.hosts]


def test_no_mode_runs_a_unit_beyond_its_stated_cores_and_clock():
    for device in catalogue().all(Device):
        for kind, clock in (item for mode in device.modes for item in mode.units.items()):
            unit = device.units[kind]
            assert clock.cores * clock.clock_mhz <= unit.cores * unit.clock_mhz, device.id


@pytest.mark.parametrize(
    ("change", "cause"),
    [
        ({"hosts": ["rk3588"], "host_link_gbs": None}, "needs `host_link_gbs`"),
        ({"memory_gb": None}, "needs a `cpu` unit and `memory_gb`"),
        ({"modes": [{"name": "eco", "units": {"gpu": {"cores": 1, "clock_mhz": 1}}}]}, "there is none"),
    ],
)
def test_an_incomplete_device_says_what_it_lacks(change, cause):
    with pytest.raises(InputError, match=cause):
        parse_record(Device, catalogue().get(Device, "rpi5").model_dump() | change, "board.yaml")
