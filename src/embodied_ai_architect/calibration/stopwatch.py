"""Timing a network with ONNX Runtime on this machine."""

import os
import time
from collections.abc import Callable, Iterator
from pathlib import Path
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from embodied_ai_architect.base.errors import InputError, MissingExtra
from embodied_ai_architect.calibration.machine import told
from embodied_ai_architect.workload.network import Network

os.environ["ORT_DISABLE_TELEMETRY"] = "1"
try:
    import onnxruntime
    from onnxruntime.capi import onnxruntime_pybind11_state as _native
except ImportError as error:
    raise MissingExtra("Measuring on this machine", "calibrate") from error

VERSION: str = onnxruntime.__version__
CPU = "CPUExecutionProvider"
UNSTEADY_ADVICE = "The machine was busy or throttling. For firmer figures, repeat this when it is idle."
# ONNX Runtime's errors share no base class but `Exception`.
_ERRORS: tuple[type[Exception], ...] = (
    RuntimeError,
    *(kind for kind in vars(_native).values() if isinstance(kind, type) and issubclass(kind, Exception)),
)
_SILENT = 4
_LOW = 0.2  # other programs only ever add time, so a low quantile is the machine's own speed
_MOST_RUNS = 100_000
_WINDOW_S = 0.01  # a few time slices: a wait for a core is counted only once it ends
_TOLERATED_WAIT = 0.05  # of a window
_STEADY = 0.2  # the most spread between runs, and the most share of them that was disturbed
_DTYPE_NAMES = {"float": "float32", "double": "float64"}


class Setting(NamedTuple):
    """How networks are run and timed."""

    threads: int
    provider: str = CPU


class Times(NamedTuple):
    """Each run's milliseconds, apart by whether other programs kept it waiting for a core."""

    clear: tuple[float, ...] = ()
    disturbed: tuple[float, ...] = ()

    def joined(self, other: "Times") -> "Times":
        return Times(self.clear + other.clear, self.disturbed + other.disturbed)

    @property
    def best(self) -> tuple[float, ...]:
        """The clear runs, if there are any."""
        return self.clear or self.disturbed

    @property
    def low_ms(self) -> float:
        """The time of a run that nothing got in the way of, not even in the caches."""
        return float(np.quantile(self.best, _LOW, method="lower"))

    @property
    def is_steady(self) -> bool:
        spread = np.quantile(self.best, 1 - _LOW) / self.low_ms - 1
        return bool(spread <= _STEADY and len(self.disturbed) <= _STEADY * len(self.clear))


def provider_named(name: str) -> str:
    """`cuda` as `CUDAExecutionProvider`, if this build of ONNX Runtime has it."""
    available: dict[str, str] = {_short(full): full for full in onnxruntime.get_available_providers()}
    available.pop("azure", None)  # calls a web service
    if _short(name) not in available:
        raise InputError(f"This ONNX Runtime has no provider {name!r:.60}; it has {', '.join(available)}.")
    return available[_short(name)]


def time_runs(model: str | bytes, network: Network, setting: Setting, seconds: float, runs: int) -> Times:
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
        _repeat(lambda: session.run(None, feed), setting, seconds / 5, 2)
        return _repeat(lambda: session.run(None, feed), setting, seconds, runs)
    except _ERRORS as error:
        raise InputError(f"ONNX Runtime cannot run {network.name}: {error!s:.400}") from error


def _repeat(run: Callable[[], object], setting: Setting, seconds: float, runs: int) -> Times:
    clear: list[float] = []
    disturbed: list[float] = []
    end_s = time.perf_counter() + seconds
    while (done := len(clear) + len(disturbed)) < runs or (time.perf_counter() < end_s and done < _MOST_RUNS):
        waited_s = _waited_s()
        wall_ms, own_ms = zip(*_window(run), strict=True)
        if _waited_s() - waited_s <= _TOLERATED_WAIT * sum(wall_ms) / 1000:
            clear += wall_ms
        elif setting == Setting(1, CPU):  # a lone thread's own time leaves its waits out
            clear += own_ms
        else:
            disturbed += wall_ms
    return Times(tuple(clear), tuple(disturbed))


def _window(run: Callable[[], object]) -> Iterator[tuple[float, float]]:
    """The milliseconds of runs, on the wall and on this thread, until a window has passed."""
    end_s = time.perf_counter() + _WINDOW_S
    while True:
        own_s, wall_s = time.thread_time(), time.perf_counter()
        run()
        now_s = time.perf_counter()
        yield 1000 * (now_s - wall_s), 1000 * (time.thread_time() - own_s)
        if now_s >= end_s:
            return


def _waited_s() -> float:
    """How long this process's threads have waited for a core. Only Linux tells."""
    counters = (told(path).split() for path in Path("/proc/self/task").glob("*/schedstat"))
    return sum(int(each[1]) for each in counters if each) / 1e9


def _input(shape: tuple[int, ...], kind: str) -> NDArray[np.generic]:
    """Floats from 0 to 1. Integers are 0, which is valid as an index too."""
    name = kind.removeprefix("tensor(").removesuffix(")")
    if (name := _DTYPE_NAMES.get(name, name)) not in np.sctypeDict:
        raise InputError(f"An input of type {kind} cannot be made up.")
    values = np.asarray(np.random.default_rng(0).random(shape))
    return values.astype(name)


def _short(provider: str) -> str:
    return provider.lower().removesuffix("executionprovider")
