"""What the compute means for the robot: what it can see, how fast it may go, and how long it lasts."""

import math
from collections.abc import Callable
from typing import NamedTuple

import numpy as np

from embodied_ai_architect.estimation.estimate import Floats
from embodied_ai_architect.knowledge.usecase import SWERVE_CLEARANCE_M
from embodied_ai_architect.specs.kinds import PlatformType

# From the worked examples of Falanga, Kim and Scaramuzza, RA-L 2019 (second-hand).
SWERVE_ACCELERATION_MPS2 = 10.0

BRAKING_ACCELERATION_MPS2 = 2.0  # assumed: a firm stop that keeps the load on board
HOVER_MASS_EXPONENT = 1.5  # momentum theory: P = sqrt((m g)^3 / (2 rho A))
ROLLING_MASS_EXPONENT = 1.0  # assumed: a constant cost of transport


def pixels_on_target(size_m: float, range_m: float, width_px: float, hfov_deg: float) -> float:
    """size * width / (2 * range * tan(hfov / 2)), for a pinhole camera."""
    return size_m * width_px / (2 * range_m * math.tan(math.radians(hfov_deg) / 2))


def swerving_speed_mps(range_m: float, delay_s: Floats, acceleration_mps2: float) -> Floats:
    """v = s / (tau + 2 sqrt(r / a)): Falanga, Kim and Scaramuzza, RA-L 2019 (second-hand)."""
    return range_m / (delay_s + 2 * math.sqrt(SWERVE_CLEARANCE_M / acceleration_mps2))


def braking_speed_mps(range_m: float, delay_s: Floats, acceleration_mps2: float) -> Floats:
    """The v that solves s = v tau + v^2 / (2 a)."""
    return 2 * range_m / (delay_s + np.sqrt(delay_s**2 + 2 * range_m / acceleration_mps2))


class Manoeuvre(NamedTuple):
    """How a robot gets out of an obstacle's way."""

    name: str
    acceleration_mps2: float
    speed_mps: Callable[[float, Floats, float], Floats]


def manoeuvre_of(platform: PlatformType | None, acceleration_mps2: float | None) -> Manoeuvre:
    """A drone swerves; everything else brakes."""
    if platform == "drone":
        return Manoeuvre("swerve", acceleration_mps2 or SWERVE_ACCELERATION_MPS2, swerving_speed_mps)
    return Manoeuvre("brake", acceleration_mps2 or BRAKING_ACCELERATION_MPS2, braking_speed_mps)


def endurance_lost_min(
    battery_wh: float, endurance_min: float, compute_w: Floats, mass_gain: Floats, mass_exponent: float
) -> Floats:
    """T - E / (P (1 + dm / m)^k + P_compute), where P = E / T is the robot's draw without the compute."""
    robot_w = 60 * battery_wh / endurance_min
    return endurance_min - 60 * battery_wh / (robot_w * (1 + mass_gain) ** mass_exponent + compute_w)
