"""What a chip costs to make and to design, after Chiplet Actuary (Feng and Ma)."""

import numpy as np

from embodied_ai_architect.estimation.estimate import Floats
from embodied_ai_architect.estimation.soc.process import Process
from embodied_ai_architect.knowledge.silicon import SocParts

RETICLE_MM2 = 26 * 33  # the largest die that one exposure prints

_WAFER_MM = 300
_DEFECT_CLUSTERING = 10
_FIXED_NRE_SHARE = 0.2


def dies_per_wafer(area_mm2: Floats, parts: SocParts) -> Floats:
    """N = pi D^2 / (4 S) - pi D / sqrt(2 S): S with scribe lanes, D less the edge. NaN beyond the reticle."""
    site_mm2 = np.where(area_mm2 <= RETICLE_MM2, (np.sqrt(area_mm2) + parts.scribe_mm) ** 2, np.nan)
    diameter_mm = _WAFER_MM - 2 * parts.wafer_edge_mm
    return np.asarray(np.pi * diameter_mm * (diameter_mm / (4 * site_mm2) - 1 / np.sqrt(2 * site_mm2)))


def die_yield(area_mm2: Floats, defects_per_cm2: Floats) -> Floats:
    """Y = (1 + D0 * area / c) ** -c, the negative binomial model."""
    return (1 + defects_per_cm2 * area_mm2 / 100 / _DEFECT_CLUSTERING) ** -_DEFECT_CLUSTERING


def chip_usd(area_mm2: Floats, process: Process, parts: SocParts) -> dict[str, Floats]:
    """A good packaged chip, by item. Each bears its share of the chips that are thrown away."""
    good_dies = die_yield(area_mm2, process.defects_per_cm2) * parts.bonding_yield
    per_mm2 = parts.package_area_ratio * parts.substrate_usd_per_mm2 + parts.bump_usd_per_mm2
    return {
        "die": process.wafer_usd / dies_per_wafer(area_mm2, parts) / good_dies,
        "package": (parts.assembly_usd + per_mm2 * area_mm2) / parts.bonding_yield,
        "test": (parts.test_usd + parts.test_usd_per_mm2 * area_mm2) / good_dies,
    }


def design_usd(area_mm2: Floats, process: Process, parts: SocParts) -> Floats:
    """NRE: a fifth of that of a 300 mm2 chip, the rest in proportion to area, and the package's."""
    share = _FIXED_NRE_SHARE + (1 - _FIXED_NRE_SHARE) * area_mm2 / 300
    package_usd = parts.package_nre_usd + parts.package_nre_usd_per_mm2 * parts.package_area_ratio * area_mm2
    return process.nre_300mm2_musd * 1e6 * share + package_usd
