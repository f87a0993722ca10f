"""Power at a computer's DC input: idle, plus each unit's draw for the time that it is busy."""

from collections.abc import Sequence
from typing import NamedTuple

import numpy as np

from embodied_ai_architect.estimation.estimate import Basis, Estimates, Floats
from embodied_ai_architect.estimation.latency import Timing
from embodied_ai_architect.estimation.latency.kernels import Indexes
from embodied_ai_architect.estimation.target_table import TargetTable
from embodied_ai_architect.knowledge.device import Device, Mode
from embodied_ai_architect.knowledge.power_fit import PowerFit
from embodied_ai_architect.knowledge.targets import Target
from embodied_ai_architect.specs.kinds import UnitKind

# All assumed.
HARD_WORK = 0.3  # the share of its peak at which a unit draws the catalogue's `active_w`
_LIGHTEST_WORK = 0.005  # below this share, clocks and control draw the same whatever the work
_UTILISATION_EXPONENT = 0.25
_CORES_EXPONENT = 0.85  # caches and DRAM stay on when cores go off
_CLOCK_EXPONENT = 1.4  # between 1, at a fixed voltage, and 3, where the voltage follows the clock
_HEADROOM = 1.3  # of the hardest load over `active_w`


class Work(NamedTuple):
    """What one inference asks of the hardware, for each case."""

    busy_ms: Floats  # summed over the unit's independent cores
    intensity: Floats  # ln(utilisation while busy / HARD_WORK)
    host_mj: Floats  # of CPU cores that feed another unit


def unit_w(device: Device, mode: Mode, kind: UnitKind) -> float:
    """A unit's draw above idle in a mode: active_w * (share of cores)^0.85 * (share of clock)^1.4."""
    unit = device.units[kind]
    if (clock := mode.units.get(kind)) is None:
        return unit.active_w
    cores, speed = clock.cores / unit.cores, clock.clock_mhz / unit.clock_mhz
    return float(unit.active_w * cores**_CORES_EXPONENT * speed**_CLOCK_EXPONENT)


def most_w(device: Device, mode: Mode) -> float:
    """With every unit at its hardest, or at the mode's budget; a carrier is outside that budget."""
    hardest_w = device.idle_w + _HEADROOM * sum(unit_w(device, mode, kind) for kind in device.units)
    return min(hardest_w, mode.power_limit_w or hardest_w) + device.carrier_w


def groups_of(target: Target) -> tuple[str, ...]:
    """The groups whose corrections apply to a target, from the widest to the narrowest."""
    runtime, unit = f"{target.unit}/{target.runtime}", f"{target.device.id}/{target.unit}"
    return runtime, f"{runtime}/{target.precision}", unit, f"{unit}/{target.runtime}"


class PowerModel:
    """The energy of inferences on these targets, given the watts of one CPU core of each."""

    def __init__(self, targets: Sequence[Target], cpu_core_w: Floats, fit: PowerFit) -> None:
        table = TargetTable.of(targets)
        watts, self._parallel = table.settings.figures(
            lambda t: (unit_w(t.device, t.mode, t.unit), min(t.processor.parallel_inferences, t.cores))
        )
        # Units without readings of their own differ only by kind, runtime and precision.
        read = {tuple(group.split("/")[:2]) for group in fit.log_factors}
        units = table.units.labels(lambda t: t.device.id if (t.device.id, t.unit) in read else None)
        corrections, steeper, measured, on_cpu = table.by_labels(units, table.formats.rows).figures(
            lambda target: _fitted(target, fit)
        )
        self._core_w: Floats = watts / self._parallel * np.exp(corrections)
        self._exponent = _UTILISATION_EXPONENT + steeper
        self._range = np.where(measured[:, None], fit.measured_range, fit.unmeasured_range)
        self._basis = np.where(measured, Basis.CALIBRATED, Basis.ASSUMED).astype(np.int8)
        self._host_w = cpu_core_w * (1 - on_cpu)

    def work(self, timing: Timing, which: Indexes) -> Work:
        """A pipelined unit works on several frames at once, so each is charged one interval."""
        busy_ms = np.minimum(timing.interval_ms.value * self._parallel[which], timing.latency_ms.value)
        utilisation = np.clip(timing.utilisation * timing.latency_ms.value / busy_ms, _LIGHTEST_WORK, 1)
        return Work(busy_ms, np.log(utilisation / HARD_WORK), timing.cpu_ms * self._host_w[which])

    def energy_mj(self, work: Work, which: Indexes) -> Estimates:
        """watts * (utilisation / HARD_WORK)^exponent * busy time + the host's part, with the watts' range."""
        busy_w = self._core_w[which] * np.exp(self._exponent[which] * work.intensity)
        energy_mj = busy_w * work.busy_ms + work.host_mj
        below, above = self._range[which].T
        return Estimates(energy_mj, energy_mj / below, energy_mj * above, self._basis[which])


def _fitted(target: Target, fit: PowerFit) -> tuple[float, float, bool, bool]:
    """The log factor, the added exponent, whether unit and runtime were measured, and whether it is a CPU."""
    groups = groups_of(target)
    return (
        sum([fit.log_factors.get(group, 0) for group in groups]),
        fit.exponents.get(target.unit, 0) + fit.exponents.get(groups[0], 0),
        groups[-1] in fit.log_factors,
        target.unit == "cpu",
    )


def flat_out_w(idle_w: Estimates, energy_mj: Estimates, period_ms: Floats, max_w: Floats) -> Estimates:
    """idle + energy / period, up to the most that the mode can draw."""
    return (idle_w + energy_mj * (1 / period_ms)).through(lambda watts: np.minimum(watts, max_w))
