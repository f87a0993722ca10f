"""Measuring one network on this machine."""

from pathlib import Path
from typing import NamedTuple

import numpy as np

from embodied_ai_architect.calibration import graphs, machine, stopwatch
from embodied_ai_architect.knowledge.networks import is_model_file
from embodied_ai_architect.workload.network import Network

_FEWEST_RUNS = 5


class Benchmark(NamedTuple):
    """The network alone, one run after another. Runs that waited for a core count only if all did."""

    model: str
    inputs: dict[str, tuple[int, ...]]
    macs: int
    machine: str
    runtime: str
    provider: str
    threads: int
    random_weights: bool
    runs: int
    latency_ms: float  # the median
    fastest_ms: float
    p90_ms: float
    throughput_fps: float
    steady: bool


def benchmark(model: str, network: Network, setting: stopwatch.Setting, seconds: float) -> Benchmark:
    """Time a catalogue network or an ONNX file, whose layers are `network`."""
    runnable = _runnable(model, network)
    times = stopwatch.time_runs(runnable, network, setting, seconds, _FEWEST_RUNS)
    times_ms = times.best
    fastest_ms, median_ms, p90_ms = np.quantile(times_ms, [0, 0.5, 0.9]).tolist()
    return Benchmark(
        model=network.name,
        inputs={port.name: port.shape for port in network.inputs},
        macs=network.macs(),
        machine=machine.processor_name(),
        runtime=f"onnxruntime {stopwatch.VERSION}",
        provider=setting.provider,
        threads=setting.threads,
        random_weights=isinstance(runnable, bytes),
        runs=len(times_ms),
        latency_ms=median_ms,
        fastest_ms=fastest_ms,
        p90_ms=p90_ms,
        throughput_fps=1000 * len(times_ms) / sum(times_ms),
        steady=times.is_steady,
    )


def _runnable(model: str, network: Network) -> str | bytes:
    """The path of a file that has its weights; otherwise the graph with random ones."""
    if not is_model_file(model):
        return graphs.with_random_weights(graphs.catalogue_graph(network.name))
    path = Path(model).expanduser()
    graph = graphs.read_graph(path)
    return graphs.with_random_weights(graph) if graphs.lacks_weights(graph, path.parent) else str(path)
