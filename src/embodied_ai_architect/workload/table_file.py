"""A network's table as bytes: a line that names the format, then a compressed JSON header and the rows."""

import zlib

import numpy as np
from pydantic_core import from_json, to_json

from embodied_ai_architect.base.errors import StorageError
from embodied_ai_architect.specs.tasks import Size
from embodied_ai_architect.workload.layers import ROW
from embodied_ai_architect.workload.network import Network, Port

_FORMAT_LINE = b"branes layer table, format 1\n"


def encode_table(network: Network) -> bytes:
    """The content of a table file."""
    header = (
        network.size, network.stride, network.params, network.inputs, network.outputs,
        network.operators, network.unknown_ops, network.caveats, network.steps.tolist(),
    )  # fmt: skip
    return _FORMAT_LINE + zlib.compress(to_json(header) + b"\n" + network.rows.tobytes())


def decode_table(content: bytes, name: str) -> Network:
    """The network in a table file."""
    advice = "Upgrade Branes Architect if a newer version wrote it, or run `branes model add` again."
    if not content.startswith(_FORMAT_LINE):
        raise StorageError(f"The layer table of {name} is not of format 1. {advice}")
    try:
        header, _, rows = zlib.decompress(content[len(_FORMAT_LINE) :]).partition(b"\n")
    except zlib.error as error:
        raise StorageError(f"The layer table of {name} is damaged. Run `branes model add` again.") from error
    size, stride, params, inputs, outputs, operators, unknown_ops, caveats, steps = from_json(header)
    return Network(
        name, Size(*size), stride, params, _ports(inputs), _ports(outputs),
        tuple(operators), tuple(unknown_ops), tuple(caveats), np.frombuffer(rows, ROW), np.array(steps),
    )  # fmt: skip


def _ports(ports: list[tuple[str, list[int], int, int]]) -> tuple[Port, ...]:
    return tuple(Port(name, tuple(shape), growth, last_use) for name, shape, growth, last_use in ports)
