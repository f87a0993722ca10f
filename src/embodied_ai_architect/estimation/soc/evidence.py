"""What the figures of a custom SoC rest on, in sentences. Each function describes the first design."""

from collections.abc import Sequence

from embodied_ai_architect.estimation.soc.breakdown import LayerCost
from embodied_ai_architect.estimation.soc.chips import Chips
from embodied_ai_architect.estimation.soc.cost import RETICLE_MM2, die_yield


def speed_evidence(chips: Chips, layers: Sequence[LayerCost]) -> list[str]:
    """How well a network uses the array, and what holds it back."""
    time_ms = sum(layer.time_ms for layer in layers)
    if not time_ms:
        return ["The network gives the KPU nothing to compute."]
    utilisation = sum(layer.utilisation * layer.time_ms for layer in layers) / time_ms
    waiting = sum(layer.time_ms for layer in layers if layer.bound == "memory") / time_ms
    return [
        f"The {chips.designs.macs[0]:,.0f} MACs are {utilisation:.0%} used. A frame moves "
        f"{sum(layer.dram_bytes for layer in layers) / 1e6:,.1f} MB through DRAM, and {waiting:.0%} of its "
        "time is in layers that wait on it.",
        "Speed is fitted to published accelerators running ResNet-50, and assumes a compiler that puts "
        "every operator on the KPU. Chips that were built mostly lie at the slow end of the range.",
    ]


def power_evidence(chips: Chips) -> list[str]:
    """The voltage, and how far the power figures can be trusted."""
    design = chips.designs.at(0)
    reason = "as stated" if design.voltage_v else f"the lowest that holds {design.clock_mhz:g} MHz"
    return [
        f"The KPU runs at {chips.voltage_v[0]:.2f} V, {reason}, on an assumed voltage curve.",
        "Its power is fitted mostly to synthesis estimates. Published silicon draws more, hence the high end "
        "of the range. The power of the other blocks and of the board is assumed.",
    ]


def area_evidence(chips: Chips) -> list[str]:
    """What the die's area rests on."""
    node_nm, listed = chips.designs.node_nm[0], chips.kpu.silicon.nodes_nm
    lines = ["The KPU's area is fitted to published designs; that of the other blocks is assumed."]
    if node_nm not in listed:
        how = "interpolated between" if min(listed) < node_nm < max(listed) else "extrapolated from"
        lines.append(f"Figures for {node_nm:g} nm are {how} the listed nodes, so ranges are wider.")
    return lines


def cost_evidence(chips: Chips) -> list[str]:
    """Wafer, yield, NRE and volume."""
    area_mm2, process = chips.area_mm2.value, chips.kpu.process
    if area_mm2[0] > RETICLE_MM2:
        return [
            f"A die of {area_mm2[0]:,.0f} mm2 is past the reticle's {RETICLE_MM2} mm2, so it has no price."
        ]
    nre_usd = chips.nre_usd.value[0]
    origin = "estimated from the node and the area" if chips.stated_nre_usd is None else "as stated"
    volume = f"{chips.volume:,.0f} units" + ("" if chips.stated_volume else ", an assumed volume,")
    return [
        f"A die of {area_mm2[0]:,.1f} mm2 yields {die_yield(area_mm2, process.defects_per_cm2)[0]:.0%} on a "
        f"wafer of USD {process.wafer_usd[0]:,.0f}. Assembly, test, DRAM and board prices are assumed.",
        f"NRE of USD {nre_usd / 1e6:,.1f} million, {origin}, over {volume} adds USD "
        f"{nre_usd / chips.volume:,.2f} to each.",
    ]
