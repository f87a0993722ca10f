"""Calibrating this machine: time probe networks within a budget, and save the result as a new device."""

import statistics
import time
from collections.abc import Callable
from dataclasses import dataclass, field
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import NamedTuple

from onnx import ModelProto

from embodied_ai_architect.base.errors import InputError
from embodied_ai_architect.base.files import home, write_file
from embodied_ai_architect.base.yaml_files import to_yaml
from embodied_ai_architect.calibration import machine, probes
from embodied_ai_architect.calibration.graphs import with_random_weights
from embodied_ai_architect.calibration.refinement import Reading, Refinement, forget, refine
from embodied_ai_architect.calibration.stopwatch import Setting, Times, time_runs
from embodied_ai_architect.estimation.latency.fitting import Observation
from embodied_ai_architect.knowledge.device import Device
from embodied_ai_architect.knowledge.entry import name_key
from embodied_ai_architect.knowledge.networks import load_network
from embodied_ai_architect.knowledge.store import PACKAGE_DATA, catalogue
from embodied_ai_architect.knowledge.targets import resolve_target
from embodied_ai_architect.workload.network import Network

_MOST_PROBES, _FEWEST_PROBES = 144, 16
_FIRST_PASS_SHARE = 0.3  # of the time, at most
_PASSES = 5  # over all the probes, so that a disturbance spoils only some of any one's runs
_VISIT_S, _VISIT_RUNS = 0.05, 3
_ALWAYS_AFFORDABLE_MACS = 5e8
_RUNS_IN_BUDGET = 400  # a probe is skipped unless it could run so often in the time given
_COPIES_OF_WEIGHTS = 10  # a probe is skipped unless memory holds so many: loading it makes about five
_HEADROOM = 1.15  # assumed: of the peak over the best rate that a network reached


class Calibrated(NamedTuple):
    """The new device and how well it is fitted."""

    path: Path
    refinement: Refinement
    steady: bool


@dataclass
class _Probe:
    graph: ModelProto
    network: Network
    times: Times = field(default_factory=Times)
    visits_ms: list[float] = field(default_factory=list)  # of those with a clear run

    def visit(self, setting: Setting) -> None:
        times = time_runs(with_random_weights(self.graph), self.network, setting, _VISIT_S, _VISIT_RUNS)
        self.times = self.times.joined(times)
        if times.clear:
            self.visits_ms.append(times.low_ms)

    @property
    def usual_ms(self) -> float:
        """Of the median visit: speed shifts for seconds on end, as when a hypervisor moves cores apart."""
        return statistics.median(self.visits_ms)

    @property
    def gmacs_per_s(self) -> float:
        return self.network.macs() / self.times.low_ms / 1e6


def calibrate_machine(
    device_id: str,
    setting: Setting,
    seconds: float,
    like: Device | None = None,
    overwrite: bool = False,
    progress: Callable[[float], None] = lambda share: None,
) -> Calibrated:
    """Time probes on the CPU for at most about so long, then save the device and its fit."""
    # Whatever can be refused is refused before minutes are spent.
    machine.describe_machine(device_id, machine.Speed(setting.threads, 1, 1), like)
    path = _free_path(device_id, overwrite)
    with TemporaryDirectory() as folder:
        rounds = _Rounds(setting, seconds, Path(folder), progress)
        rounds.run()
    timed = [probe for probe in rounds.timed if probe.times.clear]
    if len(timed) < max(_FEWEST_PROBES, len(rounds.timed) / 2):
        raise InputError(
            f"Other programs kept the cores busy: only {len(timed)} of {len(rounds.timed)} probes ran "
            "undisturbed, so nothing was saved. Repeat this on an idle machine, or with fewer --threads."
        )
    best = max(probe.gmacs_per_s for probe in (rounds.computing, *timed))
    bytes_per_mac = 4  # of a product with one row
    speed = machine.Speed(setting.threads, 2 * best * _HEADROOM, bytes_per_mac * rounds.streaming.gmacs_per_s)
    device = machine.describe_machine(device_id, speed, like)
    forget(device_id)
    target = resolve_target(device)
    readings = [Reading(Observation(target, probe.network, None, probe.usual_ms)) for probe in timed]
    refinement = refine(device, readings)
    write_file(path, to_yaml(device.model_dump(mode="json", exclude_unset=True, exclude_none=True)))
    catalogue().refresh()
    return Calibrated(path, refinement, 2 * sum(probe.times.is_steady for probe in timed) > len(rounds.timed))


class _Rounds:
    """The first pass takes on as many probes as leave time for more passes. A spoilt visit is repeated."""

    def __init__(
        self, setting: Setting, seconds: float, folder: Path, progress: Callable[[float], None]
    ) -> None:
        self._setting, self._seconds, self._folder, self._progress = setting, seconds, folder, progress
        self._start_s = time.monotonic()
        self.computing = self._load("computing", probes.computing())
        self.streaming = self._load("streaming", probes.streaming(machine.beyond_cache_mb()))
        self.timed: list[_Probe] = []

    def run(self) -> None:
        self._first_pass()
        every = [self.computing, self.streaming, *self.timed]
        while self._spent() < 1 and (due := [probe for probe in every if len(probe.visits_ms) < _PASSES]):
            for probe in due:
                if self._spent() < 1:
                    probe.visit(self._setting)
                    done = sum(len(each.visits_ms) for each in every) / len(every) / _PASSES
                    self._progress(max(self._spent(), done))
        self._progress(1)

    def _first_pass(self) -> None:
        self.computing.visit(self._setting)
        self.streaming.visit(self._setting)
        most_macs = self.computing.gmacs_per_s * 1e9 * self._seconds / _RUNS_IN_BUDGET
        most_params = machine.memory_gb() * 2**30 / 4 / _COPIES_OF_WEIGHTS
        for number in range(_MOST_PROBES):
            if self._spent() >= _FIRST_PASS_SHARE and len(self.timed) >= _FEWEST_PROBES:
                return
            probe = self._load(*probes.probe(number))
            if (
                probe.network.macs() <= max(most_macs, _ALWAYS_AFFORDABLE_MACS)
                and probe.network.params <= most_params
            ):
                probe.visit(self._setting)
                self.timed.append(probe)
            self._progress(max(self._spent(), number / _MOST_PROBES / _PASSES))

    def _spent(self) -> float:
        return (time.monotonic() - self._start_s) / self._seconds

    def _load(self, name: str, graph: ModelProto) -> _Probe:
        path = self._folder / f"{name}.onnx"
        write_file(path, graph.SerializeToString())
        return _Probe(graph, load_network(path))


def _free_path(device_id: str, overwrite: bool) -> Path:
    """Where the device goes, if its name is free and its folder can be written."""
    path = home() / Device.folder / f"{device_id}.yaml"
    is_own = path.exists() and not (PACKAGE_DATA / Device.folder / path.name).exists()
    if is_own and not overwrite:
        raise InputError(f"{path} exists. Replace it with --force, or choose another name with --id.")
    for other, names in catalogue().names(Device).items():
        if name_key(device_id) in map(name_key, names) and not (is_own and other == device_id):
            raise InputError(
                f"The catalogue's {other} already goes by {device_id!r}. "
                f"Choose another --id; `--like {other}` takes over its power, price and mass."
            )
    trial = path.with_name(f".{device_id}.trial")
    write_file(trial, "")
    trial.unlink(missing_ok=True)
    return path
