"""A KPU design point for ResNet-18, in a sweep, against ZigZag's mapping of it onto one design.

Needs the `bench` dependency group. ZigZag takes a minute or two. It searches for each layer's loop order,
where the KPU model applies one tiling rule, so this compares what a design point costs and not like work.
"""

import logging
import tempfile
import time
from importlib.metadata import version
from importlib.resources import files

import numpy as np

from embodied_ai_architect.calibration.kpu import ZIGZAG_DESIGN
from embodied_ai_architect.estimation.soc.chips import Chips
from embodied_ai_architect.estimation.soc.columns import Designs
from embodied_ai_architect.knowledge.networks import load_network
from embodied_ai_architect.knowledge.silicon import load_silicon

TARGET = 100_000
POINTS = 10_000
REPEATS = 5


def scattered_designs() -> Designs:
    """Seeded random designs. Unlike those of a grid, no two can share a step of the estimate."""
    random = np.random.default_rng(0)
    spans = {"macs": (64, 65_536), "sram_kb": (64, 16_384), "dram_gbs": (1, 100), "clock_mhz": (200, 1000)}
    columns = {name: np.exp(random.uniform(*np.log(span), POINTS)) for name, span in spans.items()}
    return Designs.varied(ZIGZAG_DESIGN, **columns)


def seconds_per_point(designs: Designs) -> float:
    """CPU time for the latency, energy, area and cost of a design, each with its range."""
    network, silicon, times = load_network("resnet18"), load_silicon(), []
    for _ in range(REPEATS):
        start = time.process_time()
        chips = Chips(designs, silicon)
        _ = chips.run(network, None), chips.computers
        times.append(time.process_time() - start)
    return float(np.median(times)) / len(designs)


def zigzag_seconds() -> float:
    """CPU time of ZigZag's default search on its own ResNet-18 and TPU-like design, without its import."""
    from zigzag.api import get_hardware_performance_zigzag

    logging.disable(logging.WARNING)

    inputs = files("zigzag") / "inputs"
    paths = ("workload/resnet18.onnx", "hardware/tpu_like.yaml", "mapping/tpu_like.yaml")
    with tempfile.TemporaryDirectory() as folder:
        start = time.process_time()
        _, cycles, results = get_hardware_performance_zigzag(
            *(str(inputs / path) for path in paths), dump_folder=folder, loma_show_progress_bar=False
        )
        seconds = time.process_time() - start
    arithmetic = [layer.ideal_temporal_cycle for layer, _ in results[0][1]]
    print(f"ZigZag {version('zigzag-dse')}: {seconds:.1f} s for {len(arithmetic)} layers")
    print(f"  {cycles:,.0f} cycles; arithmetic {arithmetic[0]:,.0f} first, {sum(arithmetic[1:]):,.0f} others")
    return seconds


def main() -> None:
    ours = seconds_per_point(scattered_designs())
    print(f"KPU model: {ours * 1e6:.1f} us a point, over {POINTS:,} random designs", flush=True)
    print(f"Ratio: {zigzag_seconds() / ours:,.0f}x (target {TARGET:,}x)")


if __name__ == "__main__":
    main()
