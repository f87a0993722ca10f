"""Refining a device's power with the user's own readings."""

from collections.abc import Sequence

import numpy as np

from embodied_ai_architect.base.files import write_file
from embodied_ai_architect.calibration.page import errors
from embodied_ai_architect.estimation.boards import Boards
from embodied_ai_architect.estimation.latency.fitting import Observation
from embodied_ai_architect.estimation.power import groups_of
from embodied_ai_architect.knowledge.power_fit import OwnPowerFit, own_power_path, shipped_power_fit
from embodied_ai_architect.knowledge.targets import resolve_target

_FACTORS = (0.05, 20)  # a reading at or below idle says only that the unit draws little


def fit_own_power(
    device_id: str, readings: Sequence[tuple[Observation, float]]
) -> tuple[float | None, float | None]:
    """Scale each unit's draw under each runtime by the median ratio of read to estimated watts above idle.

    Returns the median error before, and after on each network left out.
    """
    if not readings:
        own_power_path(device_id).unlink(missing_ok=True)
        return None, None
    fixed_w, unit_w, max_w = np.array([_parts_w(seen) for seen, _ in readings]).T
    read_w = np.array([watts for _, watts in readings])
    ratios = np.log(np.clip((read_w - fixed_w) / unit_w, *_FACTORS))
    groups = np.array([groups_of(seen.target)[-1] for seen, _ in readings])
    networks = np.array([seen.network.macs() for seen, _ in readings])
    factors = {str(group): round(float(np.median(ratios[groups == group])), 3) for group in np.unique(groups)}
    write_file(own_power_path(device_id), OwnPowerFit(log_factors=factors).model_dump_json())

    others = (groups[:, None] == groups) & (networks[:, None] != networks)
    left_out = np.exp([np.median(ratios[rows]) if rows.any() else 0 for rows in others])
    before, after = (errors(np.minimum(fixed_w + unit_w * each, max_w), read_w) for each in (1, left_out))
    return float(np.median(before)), float(np.median(after))


def _parts_w(seen: Observation) -> tuple[float, float, float]:
    """The shipped estimate's watts that are not the unit's, those that are, and the most in all."""
    target = seen.target._replace(fit=resolve_target(seen.target.device).fit)  # with the new latency fit
    boards, which = Boards([target], shipped_power_fit()), np.array([0])
    timing = boards.latency.run(seen.network, seen.size)
    work = boards.power.work(timing, which)
    period_ms = timing.interval_ms.value if seen.is_interval else timing.latency_ms.value
    host_w = work.host_mj / period_ms
    unit_w = boards.power.energy_mj(work, which).value / period_ms - host_w
    return boards.computers.idle_w.value[0] + host_w[0], unit_w[0], boards.computers.max_w[0]
