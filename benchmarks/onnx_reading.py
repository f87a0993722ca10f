"""Reading a full-weight ONNX file: `branes model inspect` against onnx-tool, each in its own process.

Needs the `bench` dependency group. Give an ONNX file, or none for a ResNet-50 with random weights.
"""

import os
import subprocess
import sys
import tempfile
import time
from concurrent.futures import ProcessPoolExecutor
from importlib.metadata import version
from pathlib import Path
from statistics import median
from typing import NamedTuple

TARGET = 2
REPEATS = 5
_ONNX_TOOL = "import sys, onnx_tool; onnx_tool.model_profile(sys.argv[1])"


class Cost(NamedTuple):
    wall_s: float
    cpu_s: float
    peak_mb: float


def write_resnet50(path: Path) -> None:
    """As an exporter writes it: batch norms folded, and the weights inside the file."""
    import numpy as np
    import onnx
    from onnx import helper, numpy_helper

    random, nodes, weights = np.random.default_rng(0), [], []

    def node(op: str, *inputs: str | tuple[int, ...], **attributes: object) -> str:
        names = [each if isinstance(each, str) else weight(each) for each in inputs]
        name = f"{op}_{len(nodes)}"
        nodes.append(helper.make_node(op, names, [name], name, **attributes))
        return name

    def weight(shape: tuple[int, ...]) -> str:
        weights.append(numpy_helper.from_array(random.random(shape, np.float32), f"w{len(weights)}"))
        return weights[-1].name

    def window(side: int, stride: int) -> dict[str, list[int]]:
        return {"kernel_shape": [side] * 2, "strides": [stride] * 2, "pads": [side // 2] * 4}

    def conv(x: str, depth: int, filters: int, side: int, stride: int = 1) -> str:
        return node("Conv", x, (filters, depth, side, side), (filters,), **window(side, stride))

    x, depth = node("MaxPool", node("Relu", conv("image", 3, 64, 7, 2)), **window(3, 2)), 64
    for width, blocks in ((64, 3), (128, 4), (256, 6), (512, 3)):
        for block in range(blocks):
            stride = 2 if block == 0 and width > 64 else 1
            y = node("Relu", conv(node("Relu", conv(x, depth, width, 1)), width, width, 3, stride))
            skip = x if block else conv(x, depth, 4 * width, 1, stride)
            x, depth = node("Relu", node("Add", conv(y, width, 4 * width, 1), skip)), 4 * width
    scores = node("Gemm", node("Flatten", node("GlobalAveragePool", x)), (1000, depth), (1000,), transB=1)
    ports = (("image", (1, 3, 224, 224)), (scores, (1, 1000)))
    first, last = (helper.make_tensor_value_info(name, onnx.TensorProto.FLOAT, s) for name, s in ports)
    graph = helper.make_graph(nodes, "resnet50", [first], [last], weights)
    onnx.save(helper.make_model(graph, opset_imports=[helper.make_opsetid("", 17)]), path)


def cost_of(*arguments: str) -> Cost:
    """One Python process from start to end."""
    start = time.perf_counter()
    with subprocess.Popen([sys.executable, *arguments], stdout=subprocess.DEVNULL) as process:
        _, status, usage = os.wait4(process.pid, 0)
    if status:
        sys.exit(f"This failed: python {' '.join(arguments)}")
    bytes_per_unit = 1 if sys.platform == "darwin" else 1024
    peak_mb = usage.ru_maxrss * bytes_per_unit / 1e6
    return Cost(time.perf_counter() - start, usage.ru_utime + usage.ru_stime, peak_mb)


def compare(path: Path) -> None:
    commands = {
        "branes": ("-m", "embodied_ai_architect", "model", "inspect", str(path)),
        f"onnx-tool {version('onnx-tool')}": ("-c", _ONNX_TOOL, str(path)),
    }
    # In turns, so that both meet the same load. The first round warms the caches and is dropped.
    rounds = [[cost_of(*command) for command in commands.values()] for _ in range(REPEATS + 1)][1:]
    ours, theirs = (Cost(*map(median, zip(*runs, strict=True))) for runs in zip(*rounds, strict=True))
    print(f"{path.name}, {path.stat().st_size / 1e6:.0f} MB, median of {REPEATS}")
    for name, cost in zip(commands, (ours, theirs), strict=True):
        print(f"{name}: {cost.wall_s:.2f} s, {cost.cpu_s:.2f} s of CPU, {cost.peak_mb:.0f} MB")
    wall, cpu, memory = (their / our for our, their in zip(ours, theirs, strict=True))
    print(f"Ratio: {wall:.1f}x in time (target {TARGET}x), {cpu:.1f}x in CPU, {memory:.1f}x in memory")


def main() -> None:
    os.environ["OPENBLAS_NUM_THREADS"] = "1"  # for both: starting NumPy's threads is no part of reading
    if sys.argv[1:]:
        compare(Path(sys.argv[1]))
        return
    with tempfile.TemporaryDirectory() as folder:
        path = Path(folder, "resnet50.onnx")
        # A child's peak memory starts from its parent's, so the weights must never be in this process.
        with ProcessPoolExecutor(1) as pool:
            pool.submit(write_resnet50, path).result()
        compare(path)


if __name__ == "__main__":
    main()
