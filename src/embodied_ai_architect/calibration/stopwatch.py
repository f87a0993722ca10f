"""Timing a network with ONNX Runtime on this machine."""

import os
import time
from collections.abc import Callable, Sequence
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from embodied_ai_architect.base.errors import InputError, MissingExtra
from embodied_ai_architect.workload.network import Network

os.environ["ORT_DISABLE_TELEMETRY"] = "1"
try:
    import onnxruntime
    from onnxruntime.capi import onnxruntime_pybind11_state as _native
except ImportError as error:
    raise MissingExtra("Measuring on this machine", "calibrate") from error

VERSION: str = onnxruntime.__version__
UNSTEADY = 0.2
UNSTEADY_ADVICE = "The times varied much: the machine is busy or throttling. Repeat this when it is idle."
# ONNX Runtime's errors share no base class but `Exception`.
_ERRORS = (
    RuntimeError,
    *(kind for kind in vars(_native).values() if isinstance(kind, type) and issubclass(kind, Exception)),
)
_SILENT = 4
_UNDISTURBED = 0.2  # other programs only ever add time, so a low quantile is the machine's own speed
_MOST_RUNS = 10_000
_DTYPE_NAMES = {"float": "float32", "double": "float64"}


class Setting(NamedTuple):
    """How networks are run and timed."""

    threads: int
    provider: str = "CPUExecutionProvider"
    clock: Callable[[], float] = time.perf_counter


def provider_named(name: str) -> str:
    """`cuda` as `CUDAExecutionProvider`, if this build of ONNX Runtime has it."""
    available: dict[str, str] = {_short(full): full for full in onnxruntime.get_available_providers()}
    available.pop("azure", None)  # calls a web service
    if _short(name) not in available:
        raise InputError(f"This ONNX Runtime has no provider {name!r:.60}; it has {', '.join(available)}.")
    return available[_short(name)]


def time_ms(model: str | bytes, network: Network, setting: Setting, seconds: float, runs: int) -> list[float]:
    """The times of a file or its content, after a warm-up: at least this many, and for at least this long."""
    options = onnxruntime.SessionOptions()
    options.intra_op_num_threads, options.log_severity_level = setting.threads, _SILENT
    # Random weights can give numbers too small to be normal, which are slow; trained ones seldom do.
    options.add_session_config_entry("session.set_denormal_as_zero", "1")
    try:
        session = onnxruntime.InferenceSession(model, options, [setting.provider], enable_fallback=False)
        if setting.provider not in session.get_providers():
            raise InputError(f"ONNX Runtime could not start {setting.provider}. Check its drivers.")
        shapes = {port.name: port.shape for port in network.inputs}
        feed = {port.name: _input(shapes[port.name], port.type) for port in session.get_inputs()}
        # The first run allocates, and the second lays the memory out in one block.
        _repeat(lambda: session.run(None, feed), setting.clock, seconds / 5, 2)
        return _repeat(lambda: session.run(None, feed), setting.clock, seconds, runs)
    except _ERRORS as error:
        raise InputError(f"ONNX Runtime cannot run {network.name}: {error!s:.400}") from error


def undisturbed_ms(times_ms: Sequence[float]) -> float:
    """The time of a run that nothing else got in the way of."""
    return float(np.quantile(times_ms, _UNDISTURBED, method="lower"))


def unsteadiness(times_ms: Sequence[float]) -> float:
    """How much longer a slow run takes than an undisturbed one, as a share of that."""
    return float(np.quantile(times_ms, 1 - _UNDISTURBED)) / undisturbed_ms(times_ms) - 1


def _repeat(run: Callable[[], object], clock: Callable[[], float], seconds: float, runs: int) -> list[float]:
    times_ms: list[float] = []
    end = clock() + seconds
    while len(times_ms) < runs or (clock() < end and len(times_ms) < _MOST_RUNS):
        start = clock()
        run()
        times_ms.append(1000 * (clock() - start))
    return times_ms


def _input(shape: tuple[int, ...], kind: str) -> NDArray[np.generic]:
    """Floats from 0 to 1. Integers are 0, which is valid as an index too."""
    name = kind.removeprefix("tensor(").removesuffix(")")
    if (name := _DTYPE_NAMES.get(name, name)) not in np.sctypeDict:
        raise InputError(f"An input of type {kind} cannot be made up.")
    values = np.asarray(np.random.default_rng(0).random(shape))
    return values.astype(name)


def _short(provider: str) -> str:
    return provider.lower().removesuffix("executionprovider")
