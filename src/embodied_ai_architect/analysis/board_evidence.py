"""Sentences that say what a board's power, memory, price and mass rest on."""

from embodied_ai_architect.estimation.memory import runtime_mb
from embodied_ai_architect.estimation.power import groups_of
from embodied_ai_architect.knowledge.device import Device
from embodied_ai_architect.knowledge.entry import ASSUMED
from embodied_ai_architect.knowledge.power_fit import own_log_factors, shipped_power_fit
from embodied_ai_architect.knowledge.targets import Target


def power_evidence(target: Target) -> str:
    """The idle draw of each part, where the working draw comes from, and the mode's budget."""
    group = groups_of(target)[-1]
    if group in own_log_factors():
        working = "is fitted to your own power measurements"
    elif group in shipped_power_fit().log_factors:
        working = "is fitted to published power measurements of it"
    else:
        working = "is assumed: no published power measurement of it is in the catalogue"
    budget_w = target.mode.power_limit_w
    budget = f" The mode caps {target.device.id} at {budget_w:g} W." if budget_w else ""
    return (
        f"Power at the DC input, without sensors. Idle: {_parts(target, 'idle_w', 'carrier_w', '{:g} W')}. "
        f"The draw of the {target.unit} with {target.runtime} {working}.{budget}"
    )


def memory_evidence(target: Target) -> str:
    """What is counted, and which parts are assumed."""
    computer = target.computer
    return (
        f"Weights and peak activations in {target.precision}, from the lifetimes of the tensors, plus an "
        f"assumed {runtime_mb(target):g} MB for {target.runtime} and {computer.os_memory_mb:g} MB for the "
        f"operating system, in the {computer.memory_gb:g} GB of {computer.id}."
    )


def price_evidence(target: Target) -> str:
    """The price of each part, and whether it can still be bought."""
    ended = "".join(
        f" {part.id} is out of production." for part in _devices(target) if not part.in_production
    )
    prices = _parts(target, "price_usd", "carrier_price_usd", "USD {:g}")
    return f"One computer, without sensors: {prices}.{ended}"


def mass_evidence(target: Target) -> str:
    """The mass of each part."""
    return f"Before cooling: {_parts(target, 'mass_g', 'carrier_mass_g', '{:g} g')}."


def _devices(target: Target) -> list[Device]:
    return [target.device, target.host] if target.host else [target.device]


def _parts(target: Target, field: str, carrier_field: str, form: str) -> str:
    phrases = []
    for part in _devices(target):
        value, source = getattr(part, field), part.source_of(field)
        if part.is_assumed(field) and field not in part.sources:
            source = ASSUMED
        phrases.append(
            f"{part.id} unknown" if value is None else f"{part.id} {form.format(value)} ({source})"
        )
        if carrier := getattr(part, carrier_field):
            phrases.append(f"its carrier {form.format(carrier)} (assumed)")
    return ", ".join(phrases)
