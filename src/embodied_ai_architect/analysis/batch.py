"""Many cases at once: each a network alone on a device, at batch 1."""

from collections import defaultdict
from collections.abc import Callable, Sequence
from typing import NamedTuple, TypeVar

import numpy as np

from embodied_ai_architect.base.errors import BranesError, InputError
from embodied_ai_architect.estimation.boards import Boards
from embodied_ai_architect.estimation.estimate import Basis
from embodied_ai_architect.knowledge.networks import is_model_file, load_network
from embodied_ai_architect.knowledge.targets import Target, resolve_target
from embodied_ai_architect.specs.tasks import MAX_SIDE_PX, Size
from embodied_ai_architect.workload.network import Network

T = TypeVar("T")

_BASIS_NAMES = [basis.name.lower() for basis in Basis]


class Case(NamedTuple):
    """What is left empty is the device's usual choice in its highest mode, or the model's own size."""

    model: str
    hardware: str
    unit: str = ""
    mode: str = ""
    runtime: str = ""
    precision: str = ""
    host: str = ""
    height: int | None = None
    width: int | None = None

    def target(self) -> Target:
        """The way to run networks that the case names."""
        if not self.hardware:
            raise InputError("No hardware is named.")
        return resolve_target(
            self.hardware,
            unit=self.unit,
            mode=self.mode,
            runtime=self.runtime,
            precision=self.precision,
            host=self.host,
        )

    def fallback(self) -> Target | None:
        """The CPU in the case's precision, if the precision is all that the device's unit lacks."""
        try:
            usual = self._replace(precision="").target()
            mode = None if usual.host else usual.mode.name
            return resolve_target(usual.computer, unit="cpu", mode=mode, precision=self.precision)
        except BranesError:
            return None

    def network(self) -> Network:
        """The model's layers. The case's size fills in a file's dynamic one."""
        if not self.model:
            raise InputError("No model is named.")
        return load_network(
            self.model, size=Size(self.height, self.width) if self.height and self.width else None
        )

    def size(self, network: Network) -> Size:
        """The input size at which the network runs."""
        height = network.size.height if self.height is None else self.height
        width = network.size.width if self.width is None else self.width
        if not (0 < height <= MAX_SIDE_PX and 0 < width <= MAX_SIDE_PX):
            raise InputError(f"A height or width is 1 to {MAX_SIDE_PX} pixels; not {height}x{width}.")
        if (height, width) != network.size and not network.resizable:
            raise InputError(f"{network.name} takes no image. Leave its height and width empty.")
        return Size(height, width)


class CaseEstimate(NamedTuple):
    """A case's figures, or else an error. Power and memory are the whole computer's, running flat out."""

    inference_ms: float | None = None
    inference_low_ms: float | None = None
    inference_high_ms: float | None = None
    throughput_fps: float | None = None
    power_w: float | None = None
    memory_mb: float | None = None
    basis: str = ""
    error: str = ""


class _Placed(NamedTuple):
    """A case whose names are resolved."""

    row: int
    target: int
    height: int
    width: int


def estimate_rows(cases: Sequence[Case]) -> list[CaseEstimate]:
    """An estimate for each case, in order. One that cannot be estimated has an `error` and stops no other."""
    results = [CaseEstimate()] * len(cases)
    names, by_network = _Names(), defaultdict(list)
    for row, case in enumerate(cases):
        try:
            network = names.network(case)
            resolved = _Placed(row, names.target_index(case), *case.size(network))
            by_network[network].append(resolved)
        except BranesError as error:
            results[row] = CaseEstimate(error=str(error))
    if names.targets:
        boards = Boards(names.targets)
        for network, placed in by_network.items():
            for each, result in zip(placed, _estimate(boards, network, placed), strict=True):
                why = names.unsupported.get(each.target)
                results[each.row] = _with_cost(why, result) if why else result
    return results


def _estimate(boards: Boards, network: Network, placed: Sequence[_Placed]) -> list[CaseEstimate]:
    _, which, heights, widths = np.array(placed, np.intp).T
    latency, throughput, power, memory = boards.flat_out(network, which, heights, widths)
    figures = (latency.value, latency.low, latency.high, throughput.value, power.value, memory.value)
    bases = [_BASIS_NAMES[basis] for basis in latency.basis.tolist()]
    results = list(map(CaseEstimate, *(column.tolist() for column in figures), bases))
    refused = np.flatnonzero(np.isnan(latency.value))
    reasons = boards.refusals(network, which[refused], heights[refused], widths[refused])
    for index, reason in zip(refused, reasons, strict=True):
        results[index] = CaseEstimate(error=reason)
    return results


def _with_cost(why: str, fallback: CaseEstimate) -> CaseEstimate:
    cost = f"but {fallback.error}" if fallback.error else f"and take {fallback.inference_ms:,.1f} ms."
    return CaseEstimate(error=f"{why}, {cost}")


class _Names:
    """Resolves each distinct spelling once, be it good or bad."""

    def __init__(self) -> None:
        self.targets: list[Target] = []
        self.unsupported: dict[int, str] = {}  # for each target that only shows what a fall-back costs, why
        self._indexes: dict[tuple[object, ...], int] = {}
        self._networks: dict[object, Network] = {}
        self._errors: dict[object, str] = {}

    def target_index(self, case: Case) -> int:
        key = case[1:7]
        if key not in self._indexes:
            self.targets.append(self._once(key, lambda: self._target(case)))
            self._indexes[key] = len(self.targets) - 1
        return self._indexes[key]

    def network(self, case: Case) -> Network:
        if network := self._networks.get(case.model):
            return network
        # Only a file with a dynamic size is traced anew at each size.
        try:
            network = self._once(case.model, Case(case.model, "").network)
        except InputError:
            if not (is_model_file(case.model) and case.height and case.width):
                raise
            return self._once((case.model, case.height, case.width), case.network)
        self._networks[case.model] = network
        return network

    def _target(self, case: Case) -> Target:
        try:
            return case.target()
        except InputError as error:
            if (fallback := case.fallback()) is None:
                raise
            why = f"{error} In {fallback.precision} it would fall back to {fallback.label}"
            self.unsupported[len(self.targets)] = why
            return fallback

    def _once(self, key: object, resolve: Callable[[], T]) -> T:
        if key not in self._errors:
            try:
                return resolve()
            except BranesError as error:
                self._errors[key] = str(error)
        raise InputError(self._errors[key])
