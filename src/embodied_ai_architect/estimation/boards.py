"""Bought hardware: latency, energy and memory of networks on catalogue devices."""

from collections.abc import Sequence
from typing import NamedTuple

import numpy as np
from numpy.typing import ArrayLike, NDArray

from embodied_ai_architect.estimation.computers import computers_of, installed_mb
from embodied_ai_architect.estimation.estimate import Estimates
from embodied_ai_architect.estimation.hardware import Inference
from embodied_ai_architect.estimation.latency import LatencyModel
from embodied_ai_architect.estimation.latency.kernels import Indexes
from embodied_ai_architect.estimation.memory import network_mb
from embodied_ai_architect.estimation.power import PowerModel, flat_out_w
from embodied_ai_architect.estimation.target_table import TargetTable
from embodied_ai_architect.knowledge.power_fit import PowerFit, load_power_fit
from embodied_ai_architect.knowledge.targets import Target
from embodied_ai_architect.specs.kinds import BYTES_PER_VALUE
from embodied_ai_architect.specs.tasks import Size
from embodied_ai_architect.workload.layers import Op
from embodied_ai_architect.workload.network import Network


class FlatOut(NamedTuple):
    """A network running alone, as fast as it can. Power and memory are the whole computer's."""

    latency_ms: Estimates
    throughput_fps: Estimates
    power_w: Estimates
    memory_mb: Estimates


class Boards:
    """Targets that are estimated together. A network that a unit cannot run has NaN for its times."""

    def __init__(self, targets: Sequence[Target], power_fit: PowerFit | None = None) -> None:
        self.targets = table = TargetTable.of(targets)
        self.computers = computers_of(table)
        self.latency = LatencyModel(table)
        self.power = PowerModel(table, self.computers.cpu_core_w, power_fit or load_power_fit())
        self._value_bytes = table.formats.figures(lambda target: BYTES_PER_VALUE[target.precision])
        self._room_mb, hosted = table.units.figures(lambda t: (installed_mb(t.device), t.host is not None))
        self._is_accelerator = hosted > 0
        self._by_lacks = table.by_labels(table.units.labels(lambda target: target.processor.lacks))

    def run(self, network: Network, size: Size | None) -> Inference:
        """The network on every target, at this size or its own."""
        return self.run_cases(network, np.arange(len(self.targets)), *(size or network.size))

    def run_cases(self, network: Network, which: Indexes, heights: ArrayLike, widths: ArrayLike) -> Inference:
        """The network in each case: an index into the targets, a height and a width."""
        return self._run(network, which, heights, widths)[0]

    def flat_out(self, network: Network, which: Indexes, heights: ArrayLike, widths: ArrayLike) -> FlatOut:
        """Each case with the computer to itself. NaN too where the network overflows its memory."""
        inference, energy_mj = self._run(network, which, heights, widths)
        computers = self.computers
        runs = np.where(inference.memory_mb.low > self._room_mb[which], np.nan, 1)
        interval_ms = inference.interval_ms * runs
        return FlatOut(
            inference.latency_ms * runs,
            interval_ms.into(1000),
            flat_out_w(computers.idle_w.take(which), energy_mj, interval_ms.value, computers.max_w[which]),
            computers.reserved_mb.take(which) + inference.memory_mb,
        )

    def refusal(self, network: Network, size: Size | None = None, which: int = 0) -> str | None:
        """Why a target cannot run the network at all, if it cannot."""
        return self.refusals(network, np.array([which]), *(size or network.size))[0] or None

    def refusals(self, network: Network, which: Indexes, heights: ArrayLike, widths: ArrayLike) -> list[str]:
        """For each case, why the network cannot run at all; empty if it can."""
        floors_mb = network_mb(network, heights, widths, self._value_bytes[which]).low
        return [
            self._refusal(network, *case) for case in zip(which.tolist(), floors_mb.tolist(), strict=True)
        ]

    def _refusal(self, network: Network, which: int, floor_mb: float) -> str:
        target = self.targets[which]
        if missing := _missing_layers(network, target):
            kinds = " or ".join(missing)
            return f"The {target.unit} of {target.device.id} cannot run the {kinds} layers of {network.name}."
        if floor_mb > self._room_mb[which]:
            return (
                f"{network.name} needs at least {floor_mb:,.1f} MB for its weights and activations in "
                f"{target.precision}, and {target.device.id} has {self._room_mb[which]:,.1f} MB."
            )
        return ""

    def _run(
        self, network: Network, which: Indexes, heights: ArrayLike, widths: ArrayLike
    ) -> tuple[Inference, Estimates]:
        """The inference, and its energy without the doubt about its time, which cancels when flat out."""
        timing = self.latency.run_cases(network, which, heights, widths)
        memory_mb = network_mb(network, heights, widths, self._value_bytes[which])
        # A computer's memory is judged with the rest of its work; an accelerator's holds the network alone.
        overflows = self._is_accelerator[which] & (memory_mb.low > self._room_mb[which])
        runs = np.where(overflows | self._lacks_layers(network)[which], np.nan, 1)
        energy_mj = self.power.energy_mj(self.power.work(timing, which), which) * runs
        time_spread = np.sqrt(timing.interval_ms.high / timing.interval_ms.low)
        inference = Inference(
            latency_ms=timing.latency_ms * runs,
            interval_ms=timing.interval_ms * runs,
            energy_mj=energy_mj.widened(time_spread),
            memory_mb=memory_mb,
            traffic_mb=timing.traffic_mb * ~self._is_accelerator[which],
            cpu_ms=timing.cpu_ms,
        )
        return inference, energy_mj

    def _lacks_layers(self, network: Network) -> NDArray[np.bool_]:
        return self._by_lacks.figures(lambda target: len(_missing_layers(network, target))) > 0


def _missing_layers(network: Network, target: Target) -> list[str]:
    return [kind for kind in target.processor.lacks if Op[kind.upper()].value in network.rows["op"]]
