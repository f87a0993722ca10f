"""Changes that make a failed check pass. Each has been estimated, and is given with its result."""

import shlex
from bisect import bisect_left
from collections.abc import Iterator

import numpy as np
from pydantic import Field

from embodied_ai_architect.analysis.assessment import Assessment
from embodied_ai_architect.analysis.candidates import BoardCandidates, network_of, pinned_targets
from embodied_ai_architect.analysis.design import Design, NetworkChoice
from embodied_ai_architect.analysis.evaluation import Evaluation, evaluate
from embodied_ai_architect.analysis.optics import view_of
from embodied_ai_architect.analysis.result import Metric, Verdict
from embodied_ai_architect.analysis.verdicts import metric_of, overall_verdict
from embodied_ai_architect.analysis.workload import Workload
from embodied_ai_architect.base.records import Record
from embodied_ai_architect.knowledge.device import Device
from embodied_ai_architect.knowledge.model import Model
from embodied_ai_architect.knowledge.networks import load_model
from embodied_ai_architect.knowledge.store import catalogue
from embodied_ai_architect.knowledge.targets import targets_of
from embodied_ai_architect.specs.tasks import Size

_SET_UP = ("mode", "unit", "runtime", "precision")
_FIRST_BATCH = 20
_UNPINNED = dict.fromkeys(_SET_UP)
_SMALLER, _LARGER = (1.0, 0.8, 0.65, 0.5), (1.25, 1.5, 2.0, 3.0)


class Suggestion(Record):
    """A change to the query, and what it was estimated to give."""

    text: str
    options: dict[str, str] = Field(description="Arguments to change, by their Python names.")
    verdict: Verdict
    design: Design
    metrics: dict[str, Metric]


def suggest(assessment: Assessment, workload: Workload) -> list[Suggestion]:
    """What passes: another set-up or else another network on this device, and the cheapest other device."""
    found = (_on_this_device(assessment, workload), _on_another_device(assessment, workload))
    return [suggestion for suggestion in found if suggestion and suggestion.options]


def _on_this_device(assessment: Assessment, workload: Workload) -> Suggestion | None:
    unpinned = workload.constraints.replace(hardware=assessment.design.hardware, **_UNPINNED)
    here = BoardCandidates(pinned_targets(unpinned))
    for networks in _other_networks(assessment, workload, here):
        tried = evaluate(workload, networks, here)
        if (passing := np.flatnonzero(tried.shortfall() == 0)).size:
            return _suggestion(assessment, workload, networks, tried, here, int(passing[0]))
    return None


def _on_another_device(assessment: Assessment, workload: Workload) -> Suggestion | None:
    """Devices are estimated cheapest first, in growing batches, since one of the first few usually passes."""
    design = assessment.design
    devices = [
        d for d in catalogue().all(Device) if d.in_production and d.embedded and d.id != design.hardware
    ]
    devices = [device for device in devices if any(unit.runtimes for unit in device.units.values())]
    devices.sort(key=_price_usd)
    count = _FIRST_BATCH
    while devices:
        batch, devices, count = devices[:count], devices[count:], 2 * count
        candidates = BoardCandidates([target for device in batch for target in targets_of(device)])
        evaluation = evaluate(workload, design.networks, candidates)
        if (passing := np.flatnonzero(evaluation.shortfall() == 0)).size:
            return _suggestion(assessment, workload, design.networks, evaluation, candidates, int(passing[0]))
    return None


def _price_usd(device: Device) -> float:
    host_usd = _price_usd(catalogue().get(Device, device.hosts[0])) if device.hosts else 0
    return (device.price_usd or np.inf) + device.carrier_price_usd + host_usd


def _other_networks(
    assessment: Assessment, workload: Workload, here: BoardCandidates
) -> Iterator[tuple[NetworkChoice, ...]]:
    """The design's own networks, then its one network's relatives and other sizes, most accurate first."""
    networks = assessment.design.networks
    yield networks
    if len(networks) != 1:
        return
    (own,) = networks
    too_weak = not {"accuracy", "pixels_on_target"}.isdisjoint(assessment.missed)
    model = load_model(own.model, size=own.input_size)
    kin = [
        m for m in catalogue().all(Model) if model.family and (m.family, m.task) == (model.family, model.task)
    ]
    names = [own.model, *(m.id for m in kin if m.id != model.id and (m.macs > model.macs) == too_weak)]
    variants = [
        own.replace(model=name, input_size=size)
        for name in names
        for size in _sizes(own, (1.0, *_LARGER) if too_weak else _SMALLER)
    ][1:]
    views = [view_of(workload.slots[0], variant.input_size, workload.constraints) for variant in variants]
    variants = [each for each, view in zip(variants, views, strict=True) if not view or view.is_enough]
    variants.sort(key=_macs)
    if not too_weak:

        def too_heavy(variant: NetworkChoice) -> bool:
            return bool(evaluate(workload, [variant], here).shortfall(ignoring=["accuracy"]).min() > 0)

        variants = variants[: bisect_left(variants, True, key=too_heavy)][::-1]
        variants.sort(key=lambda variant: -np.nan_to_num(here.accuracy(variant, None).value[0]))
    yield from ((variant,) for variant in variants)


def _macs(choice: NetworkChoice) -> float:
    """Roughly, so that no table has to be loaded."""
    return load_model(choice.model, size=choice.input_size).macs_at(choice.input_size)


def _sizes(own: NetworkChoice, scales: tuple[float, ...]) -> list[Size | None]:
    network = network_of(own)
    if not (own.input_size and network.resizable):
        return [own.input_size]
    step = max(network.stride, 32)
    scaled = [
        Size(*(max(1, round(side * scale / step)) * step for side in own.input_size)) for scale in scales[1:]
    ]
    return list(dict.fromkeys([own.input_size, *scaled]))


def _suggestion(
    assessment: Assessment,
    workload: Workload,
    networks: tuple[NetworkChoice, ...],
    evaluation: Evaluation,
    candidates: BoardCandidates,
    index: int,
) -> Suggestion:
    before, design = assessment.design, candidates.design(index).replace(networks=networks)
    options = {}
    if networks != before.networks:
        options = {"model": networks[0].model, "input_size": str(networks[0].input_size or "")}
    if design.hardware != before.hardware:
        options["hardware"] = design.hardware
    usual = index == 0 or candidates.targets[index - 1].device.id != design.hardware
    if not usual or any(getattr(workload.constraints, field) for field in _SET_UP):
        options |= {field: getattr(design, field) for field in _SET_UP}
    if workload.constraints.host and design.hardware != before.hardware:
        options["host"] = design.host or ""

    missed = ["latency" if dimension == "support" else dimension for dimension in assessment.missed]
    shown = [*missed, "cost" if "hardware" in options else "accuracy"]
    metrics = {dimension: metric_of(figure, index) for dimension, figure in evaluation.figures.items()}
    figures = [metrics[dimension] for dimension in dict.fromkeys(shown) if dimension in metrics]
    flags = " ".join(f"--{name.replace('_', '-')} {shlex.quote(value)}" for name, value in options.items())
    verdict = overall_verdict(metrics.values())
    gives = ", ".join(f"{metric.name} {metric.figure}" for metric in figures if metric.measured is not None)
    return Suggestion.model_construct(
        text=f"With {flags}: {verdict}, {gives}.",
        options=options,
        verdict=verdict,
        design=design,
        metrics=metrics,
    )
