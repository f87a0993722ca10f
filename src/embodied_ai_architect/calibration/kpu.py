"""The KPU's part of the validation page, and its refit."""

import numpy as np

from embodied_ai_architect.base.files import write_file
from embodied_ai_architect.base.yaml_files import to_yaml
from embodied_ai_architect.calibration.kpu_fitting import (
    PRIORS,
    Figure,
    cross_validated_fit,
    left_out,
    published,
    rows_with,
)
from embodied_ai_architect.calibration.page import errors, percent, table
from embodied_ai_architect.estimation.soc.columns import Designs
from embodied_ai_architect.estimation.soc.design import SocDesign
from embodied_ai_architect.estimation.soc.kpu import Kpu
from embodied_ai_architect.estimation.soc.mapping import kernels_of
from embodied_ai_architect.knowledge.accelerators import load_accelerators
from embodied_ai_architect.knowledge.networks import load_network
from embodied_ai_architect.knowledge.silicon import KpuFit, load_silicon
from embodied_ai_architect.knowledge.store import PACKAGE_DATA

TARGETS: dict[Figure, float] = {"area_mm2": 0.15, "fps": 0.20, "power_mw": 0.25}

# ZigZag's `tpu_like`: 2 MB for activations, 128 B of weights at each MAC, and DRAM at 64 bits a cycle.
ZIGZAG_DESIGN = SocDesign(macs=1024, sram_kb=2048 + 128, clock_mhz=1000, dram_gbs=8, node_nm=16)
# ZigZag 3.10.0 on its own ResNet-18, optimised for latency, as benchmarks/kpu_sweep.py prints them.
ZIGZAG_CYCLES, _ZIGZAG_FIRST_CYCLES, _ZIGZAG_OTHER_CYCLES = 3_865_041, 1_229_312, 1_656_320

_NAMES: dict[Figure, str] = {"area_mm2": "Area, mm²", "fps": "Frames a second", "power_mw": "Power, mW"}


def refit() -> None:
    """Write the package's fit."""
    entry = cross_validated_fit().model_dump(mode="json", exclude_defaults=True)
    write_file(PACKAGE_DATA / KpuFit.folder / "default.yaml", to_yaml(entry))


def section() -> str:
    """Errors on published accelerators, and the comparison with ZigZag."""
    rows, fit = load_accelerators(), load_silicon().fit
    by_design, by_family = left_out("design"), left_out("family")
    slowest, fastest = 1 / fit.time_range[1], 1 / fit.time_range[0]
    ranges = {"area_mm2": fit.area_range, "fps": (slowest, fastest), "power_mw": fit.power_range}
    summary, cells = [], {}
    for figure, name in _NAMES.items():
        known = rows_with(figure, rows)
        truth = published(figure, known)
        scored = np.array([not row.check_only for row in known])
        built = scored & [row.family != "nvdla" for row in known]
        missed = errors(by_design[figure], truth)
        medians = missed[scored], missed[built], errors(by_family[figure], truth)[scored]
        span = "{:.2f} to {:.2f}".format(*ranges[figure])
        summary.append(
            (name, scored.sum(), f"{TARGETS[figure]:.0%}", *(percent(np.median(m)) for m in medians), span)
        )
        for row, true, ours in zip(known, truth, by_design[figure], strict=True):
            cells[row.name, figure] = f"{true:,g} ({ours / true - 1:+.0%})"
    header = (
        "Figure",
        "Rows",
        "Target",
        "Design left out",
        "Of those, silicon only",
        "Family left out",
        "90% range",
    )
    details = [(row.name, *(cells.get((row.name, figure), "") for figure in _NAMES)) for row in rows]
    return f"""## Custom SoC

The [KPU model](custom-soc.md) has {sum(map(len, PRIORS.values()))} fitted constants.
These are median errors for the array and SRAM alone, each row predicted by a fit that saw no row of its
design, or none of its family. The range is a multiple of the estimate, from the same predictions.

{table(header, summary)}

**Half the rows or more are NVDLA's, which are synthesis estimates, and the medians follow them.** The chips
that were built mostly run slower and draw more, so plan on the cautious end of the range. Their power figures
are also mostly ends of a published range, where NVDLA's is an average. The form of the model was chosen
with these rows in view. Nothing checks the rest of the chip or the cost.

The frame rates in the medians are all for ResNet-50. The RK3588's on other networks, in the rows named after
them, count in the range but in no fit and no median.

Each published figure, with our error when its design is left out:

{table(("Row", *_NAMES.values()), details)}

`knowledge/data/accelerators/published.csv` has the sources, and names the parameters that had to be assumed.
Eyeriss, Simba, Navion and the TPUs are not in it: our sources lack their parameters or a comparable figure.

{_zigzag()}"""


def _zigzag() -> str:
    kpu = Kpu(Designs.of([ZIGZAG_DESIGN]), load_silicon())
    kernels = kernels_of(load_network("resnet18"), None)
    schedule = kpu.schedule(kernels)
    ours, arithmetic = schedule.cycles.sum(), schedule.compute_cycles[kernels.macs > 0]
    parts = {
        "Arithmetic of the first convolution": (_ZIGZAG_FIRST_CYCLES, arithmetic[0]),
        "Arithmetic of the other products": (_ZIGZAG_OTHER_CYCLES, arithmetic[1:].sum()),
    }
    parts["Waiting for DRAM, pooling, sums and launches"] = tuple(
        np.subtract((ZIGZAG_CYCLES, ours), np.sum(list(parts.values()), axis=0))
    )
    parts["All"] = (ZIGZAG_CYCLES, ours)
    lines = [(name, *(f"{cycles:,.0f}" for cycles in pair)) for name, pair in parts.items()]
    return f"""### Beside ZigZag

ResNet-18 on ZigZag 3.10's TPU-like design: 32x32 MACs, 2 MB of SRAM and DRAM at 64 bits a cycle.

{table(("Cycles", "ZigZag", "KPU"), lines)}

Ours is {ours / ZIGZAG_CYCLES:.0%} of ZigZag's count, and the first layer accounts for the gap. ZigZag's
mapping lays only input channels along the array's rows, so a colour image uses 3 rows of 32; the KPU lays the
filter's taps along them too. In the third row the KPU pays for launches and for a DRAM that runs below its
peak, while it keeps activations in SRAM between layers. ZigZag's total and arithmetic are its own output,
from `benchmarks/kpu_sweep.py`; its third row is what remains."""
