"""The width of a latency's range: log(width) is a sum of fitted terms, for the target and for the network."""

from collections.abc import Mapping

import numpy as np

from embodied_ai_architect.estimation.estimate import Floats
from embodied_ai_architect.estimation.latency.groups import Levels, Novelty

ASSUMED_RANGE = (-1.1, 1.1)  # a factor of 3 either way, for a kind of unit that nobody has measured
NARROWEST = 0.05  # a range reaches at least this far, in log, to each side of its value
# Terms for each unit of log(distance) to the nearest network measured on the target, and on its like.
DISTANCE_TERMS = ("distance on the target", "distance on the architecture")
_LEAST_DISTANCE = 0.05  # assumed: a measured network is this far from itself at another size

_NOVELTY_TERMS = {novelty: f"new {novelty.name.lower()}" for novelty in Novelty}


def target_terms(groups: Levels, novelty: Novelty) -> tuple[str, ...]:
    """The terms of a target, given the novelty of an unrelated network on it. The first is its kind's."""
    if novelty > Novelty.FAMILY:
        return f"{groups.kind} unmeasured", _NOVELTY_TERMS[novelty]
    return groups.kind, _NOVELTY_TERMS[novelty], groups.runtime, groups.unit, groups.target


def log_distances(nearest: Floats) -> Floats:
    """What `DISTANCE_TERMS` multiply, from the similarity of the nearest network, or 0 if there is none."""
    return np.log(_LEAST_DISTANCE - np.log(np.where(nearest > 0, nearest, np.exp(_LEAST_DISTANCE - 1))))


def log_range(log_width: Floats, tails: Floats) -> Floats:
    """(cases, 2): the logs of low / value and high / value, given each in widths."""
    ends: Floats = np.maximum(np.exp(log_width)[:, None] * np.abs(tails), NARROWEST) * [-1, 1]
    return ends


def own_range_name(key: str, novelty: Novelty) -> str:
    """Where a fit to the user's measurements keeps the range that replaces all this for a target."""
    return f"{key} {_NOVELTY_TERMS[novelty]}"


def own_ranges(key: str, ranges: Mapping[str, tuple[float, float]]) -> list[tuple[float, float]]:
    """The user's ranges for related and for unrelated networks on a target; empty if there are none."""
    names = (own_range_name(key, novelty) for novelty in (Novelty.SIZE, Novelty.FAMILY))
    return [ranges[name] for name in names if name in ranges]
