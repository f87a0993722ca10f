"""The time of each kernel, and of the whole inference, given what everything costs on each target."""

import operator
from collections.abc import Iterator
from functools import reduce
from typing import NamedTuple

import numpy as np

from embodied_ai_architect.estimation.estimate import Floats
from embodied_ai_architect.estimation.latency.costs import Cost, Machines
from embodied_ai_architect.estimation.latency.kernels import Indexes, Kernels
from embodied_ai_architect.workload.layers import Flags

_KERNEL_ROOM_BYTES = 1e5
_FIT_SHARPNESS = 12  # assumed: a network 20% under or over a dataflow chip's room is 90% certain of its side


class Load(NamedTuple):
    """So many units of a cost, for each kernel of each case."""

    cost: Cost | Indexes
    amount: Floats


class Loads(NamedTuple):
    """Loads by the way they combine."""

    compute: list[Load]
    memory: list[Load]
    launch: list[Load]
    fallback: list[Load]
    on_cpu: Flags
    dram_bytes: Floats


class KernelTimes(NamedTuple):
    """Milliseconds, as (cases, kernels)."""

    compute: Floats
    memory: Floats
    launch: Floats
    fallback: Floats


class Totals(NamedTuple):
    """What the whole inference depends on besides its kernels' times, for each case."""

    macs: Floats
    depthwise_macs: Floats
    weights: Floats
    products: Floats
    attends: Floats
    largest_tensor: Floats
    row_values: Floats
    port_values: Floats


def loads_of(kernels: Kernels, machines: Machines) -> Loads:
    """What each kernel asks of the target.

    Of b bytes of activations, b^3 / (b^2 + SRAM^2) go to DRAM: none of a small tensor, all of a large one.
    """
    shape = kernels.shape
    kind, product = shape.kind, shape.product
    value_bytes, sram_bytes = machines.value_bytes[:, None], machines.sram_bytes[:, None]
    values = kernels.inputs + kernels.outputs
    spilled = values**2 + (sram_bytes / value_bytes) ** 2
    np.divide(values**2 * values, spilled, out=spilled)
    spilled *= value_bytes
    kept = np.minimum(sram_bytes / (value_bytes * max(shape.total_weights, 1)), 1)
    kept = np.maximum(kept * machines.keeps_weights[:, None], machines.dataflow[:, None])
    streamed = (1 - kept) * value_bytes * shape.weights
    in_place = (kind == Cost.COPY) | (kind == Cost.RESIDUAL) | (kind == Cost.DECODE)
    sort = np.where(product, 0, 1 + in_place)  # the order of the three costs of spills and of launches
    return Loads(
        compute=[
            Load(kind, kernels.work),
            *(
                Load(Cost(Cost.PADDING + tile), kernels.macs * waste)
                for tile, waste in enumerate(shape.padding)
            ),
            Load(Cost.EDGE, shape.weights * (kind < Cost.DEPTHWISE)),
            Load(Cost.FEED, kernels.inputs * product),
            Load(Cost.DRAIN, kernels.outputs * product),
            Load(Cost.SMOOTH, kernels.outputs * shape.smooth),
            Load(Cost.DEPTHWISE_VALUE, values * (kind == Cost.DEPTHWISE)),
            Load(Cost.RAMP, kernels.reduction * shape.calls),
        ],
        memory=[Load(Cost.SPILL + sort, spilled), Load(Cost.WEIGHTS, streamed)],
        launch=[Load(Cost.LAUNCH + sort, shape.calls)],
        fallback=[Load(Cost.FALLBACK, kernels.work), Load(Cost.HANDOFF, shape.calls)],
        on_cpu=machines.on_cpu.take(kind, axis=1),
        dram_bytes=spilled + streamed,
    )


def kernel_times(loads: Loads, unit_ms: Floats) -> KernelTimes:
    """Each side's loads, priced and summed."""

    cases, kernels = loads.on_cpu.shape

    def parts(side: list[Load]) -> Iterator[Floats]:
        # Loads that all the cases share are priced together, as one matrix product.
        if shared := [load for load in side if load.amount.size < cases * kernels]:
            yield unit_ms @ _by_cost(shared, kernels)
        for cost, amount in side:
            if amount.size == cases * kernels:
                yield amount * unit_ms.take(np.atleast_1d(cost), axis=1)

    def priced(side: list[Load]) -> Floats:
        return reduce(operator.iadd, parts(side))

    return KernelTimes(*map(priced, (loads.compute, loads.memory, loads.launch, loads.fallback)))


def _by_cost(loads: list[Load], kernels: int) -> Floats:
    """(costs, kernels): the amounts of loads that each have a cost of their own."""
    amounts, each = np.zeros((len(Cost), kernels)), np.arange(kernels)
    for cost, amount in loads:
        amounts[cost, each] = amount
    return amounts


def kernel_ms(times: KernelTimes, on_cpu: Flags) -> Floats:
    """launch + sqrt(compute^2 + memory^2): the roofline (Williams et al., CACM 2009), its ridge rounded."""
    on_unit = times.launch + np.sqrt(times.compute**2 + times.memory**2)
    np.copyto(on_unit, times.fallback, where=on_cpu)
    return on_unit


def totals_of(kernels: Kernels) -> Totals:
    """Sums over the kernels."""
    shape, each = kernels.shape, np.ones(len(kernels.macs))
    return Totals(
        kernels.macs.sum(axis=1),
        kernels.macs @ (shape.kind == Cost.DEPTHWISE),
        each * shape.total_weights,
        each * shape.product.sum(),
        each * (shape.kind == Cost.ATTENTION).any(),
        np.maximum(kernels.inputs, kernels.outputs).max(axis=1, initial=0),
        kernels.row_values,
        kernels.port_values,
    )


def host_ms(totals: Totals, unit_ms: Floats) -> Floats:
    """The CPU's time to start an inference and to convert its inputs and outputs."""
    return unit_ms[:, Cost.CALL] + totals.port_values * unit_ms[:, Cost.MARSHAL]


def inference_ms(busy_ms: Floats, totals: Totals, machines: Machines) -> tuple[Floats, Floats]:
    """The latency, and the interval between results, given the sum of the kernels' times.

    One inference passes through host, link and unit in turn; in a stream they work at once.
    """
    cost = machines.unit_ms.T
    host = host_ms(totals, machines.unit_ms)
    link = totals.port_values * machines.value_bytes * cost[Cost.LINK]
    unit_interval = busy_ms * np.minimum(cost[Cost.OVERLAP], 1) / machines.parallel
    if machines.dataflow.any():
        flow_latency, flow_interval = _dataflow_ms(busy_ms, totals, machines)
        busy_ms = np.where(machines.dataflow, flow_latency, busy_ms)
        unit_interval = np.where(machines.dataflow, flow_interval, unit_interval)
    interval = np.maximum(unit_interval, np.maximum(host / machines.parallel, link))
    return (host + link + busy_ms) * cost[Cost.SCALE], interval * cost[Cost.SCALE]


def _dataflow_ms(busy_ms: Floats, totals: Totals, machines: Machines) -> tuple[Floats, Floats]:
    """Latency and interval on a chip that gives every layer its own share of memory and MACs.

    A network that fits is a pipeline, through which frames follow each other closely. One that does not,
    or that attends over a whole frame, is cut into contexts, and the chip is loaded again for each.
    """
    cost = machines.unit_ms.T
    room = totals.weights * cost[Cost.ROOM] + totals.row_values * cost[Cost.ROW_ROOM]
    room = room * machines.value_bytes + totals.products * _KERNEL_ROOM_BYTES * cost[Cost.KERNEL_ROOM]
    contexts = room / machines.sram_bytes
    fits = (1 - totals.attends) / (1 + np.minimum(contexts, 100) ** _FIT_SHARPNESS)
    reload = contexts * cost[Cost.CONTEXT] + totals.weights * machines.value_bytes * cost[Cost.WEIGHTS]
    flowing = totals.macs * cost[Cost.FLOW] + totals.depthwise_macs * cost[Cost.FLOW_DEPTHWISE]
    flowing = np.minimum(np.hypot(flowing, totals.largest_tensor * cost[Cost.FLOW_TENSOR]), busy_ms)
    return busy_ms + (1 - fits) * reload, flowing**fits * (busy_ms + reload) ** (1 - fits)
