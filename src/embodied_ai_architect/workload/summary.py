"""A network in a few figures."""

from typing import NamedTuple

from embodied_ai_architect.workload.layers import Op
from embodied_ai_architect.workload.network import Network


class NetworkSummary(NamedTuple):
    """What `branes model inspect` reports."""

    name: str
    macs: int
    params: int
    unknown_ops: tuple[str, ...]
    inputs: dict[str, tuple[int, ...]]
    outputs: dict[str, tuple[int, ...]]
    peak_activation_elements: int
    layers: dict[str, int]  # how many of each class
    macs_by_class: dict[str, int]
    operators: tuple[str, ...]
    caveats: tuple[str, ...]


def summarize(network: Network) -> NetworkSummary:
    """At the network's own input size."""
    layers = network.at()
    classes = {op.name.lower(): layers.op == op for op in Op}
    return NetworkSummary(
        name=network.name,
        macs=network.macs(),
        params=network.params,
        unknown_ops=network.unknown_ops,
        inputs={port.name: port.shape for port in network.inputs},
        outputs={port.name: port.shape for port in network.outputs},
        peak_activation_elements=round(network.peak_activation_elements(*network.size)[0]),
        layers={name: int(rows.sum()) for name, rows in classes.items() if rows.any()},
        macs_by_class={
            name: round(layers.macs[0, rows].sum()) for name, rows in classes.items() if rows.any()
        },
        operators=network.operators,
        caveats=network.caveats,
    )
