"""Memory: a network's weights and peak activations, and what the runtime and operating system take."""

import numpy as np
from numpy.typing import ArrayLike

from embodied_ai_architect.estimation.estimate import Basis, Estimates, Floats
from embodied_ai_architect.knowledge.targets import Target
from embodied_ai_architect.workload.network import Network

# All assumed. Published footprints each count something else, so they guide these figures and fit none.
RESERVED_SPREAD = 1.5
_USUAL_EXCESS = 1.4  # repacked weights, padded channels, scratch buffers
_LARGEST_EXCESS = 2.5  # a second copy of the weights, and an allocator that reuses little
_RUNTIME_MB = {"pytorch": 300, "openvino": 150, "opencv-dnn": 100, "tensorrt": 100}
_OTHER_RUNTIME_MB = 50
_CUDA_MB = {"pytorch": 1200, "tensorrt": 500, "opencv-dnn": 700}  # the context, and kernel libraries
_SMALLEST_OS_MB = 16  # with less, it is firmware, and networks are compiled into it


def network_mb(network: Network, heights: ArrayLike, widths: ArrayLike, value_bytes: Floats) -> Estimates:
    """(parameters + most activations alive at once) * bytes is the floor; real runtimes take more."""
    floor_mb = (network.params + network.peak_activation_elements(heights, widths)) * value_bytes / 1e6
    basis = np.full(floor_mb.shape, Basis.ASSUMED, np.int8)
    return Estimates(floor_mb * _USUAL_EXCESS, floor_mb, floor_mb * _LARGEST_EXCESS, basis)


def runtime_mb(target: Target) -> float:
    """What a runtime takes before it has loaded a network."""
    if 0 < target.computer.os_memory_mb < _SMALLEST_OS_MB:
        return 0
    cuda_mb = 0 if target.unit == "cpu" else _CUDA_MB.get(target.runtime, 0)
    return _RUNTIME_MB.get(target.runtime, _OTHER_RUNTIME_MB) + cuda_mb
