"""Heat sinks, sized by volume: a sink of V cm3 has a thermal resistance of R_v / V."""

import numpy as np

from embodied_ai_architect.estimation.estimate import Floats

# All assumed, from rules of thumb for extruded aluminium sinks.
_ROOM_C = 25.0
HOTTEST_CASE_C = 85.0
SPREAD = 1.3
_STILL_AIR_CM3_K_PER_W = 650.0
_FAN_CM3_K_PER_W = 130.0
_LARGEST_SINK_CM3 = 400.0
_SINK_G_PER_CM3 = 0.9
_FAN_G = 15.0
_BARE_BOARD_K_PER_W = 30.0


def cooling_capacity_w(ambient_c: float, passive: bool) -> float:
    """(T_case - T_ambient) * (1 / R_board + V / R_v), with the largest practical sink."""
    resistance = _STILL_AIR_CM3_K_PER_W if passive else _FAN_CM3_K_PER_W
    return _rise_k(ambient_c) * (1 / _BARE_BOARD_K_PER_W + _LARGEST_SINK_CM3 / resistance)


def cooler_mass_g(power_w: Floats, ambient_c: float, passive: bool) -> Floats:
    """The sink that sheds what the bare board cannot; with a fan, if that is allowed and lighter."""
    needed_w_per_k = np.maximum(power_w / _rise_k(ambient_c) - 1 / _BARE_BOARD_K_PER_W, 0)
    still_g = needed_w_per_k * _STILL_AIR_CM3_K_PER_W * _SINK_G_PER_CM3
    blown_g = needed_w_per_k * _FAN_CM3_K_PER_W * _SINK_G_PER_CM3 + _FAN_G
    return still_g if passive else np.minimum(still_g, blown_g)


def cooler_for(power_w: float, ambient_c: float, passive: bool) -> tuple[float, bool]:
    """The cooler's grams, and whether it has a fan."""
    lightest_g, still_g = (cooler_mass_g(np.array([power_w]), ambient_c, only)[0] for only in (passive, True))
    return float(lightest_g), bool(lightest_g < still_g)


def ambient_or_room_c(ambient_c: float | None) -> float:
    """The stated air temperature, or else a room's."""
    return _ROOM_C if ambient_c is None else ambient_c


def _rise_k(ambient_c: float) -> float:
    return max(HOTTEST_CASE_C - ambient_c, 0.01)
