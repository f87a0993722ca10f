"""What a design may be made of: catalogue boards or custom chips, and networks."""

import math
from collections.abc import Callable, Sequence

import numpy as np

from embodied_ai_architect.analysis.candidates import BoardCandidates, Candidates, pinned_targets
from embodied_ai_architect.analysis.chip_candidates import ChipCandidates
from embodied_ai_architect.analysis.design import Design
from embodied_ai_architect.analysis.evaluation import evaluate
from embodied_ai_architect.analysis.workload import Slot, Workload, plan_workload
from embodied_ai_architect.design.sweep import Space
from embodied_ai_architect.design.variants import Ladder, ladders_for
from embodied_ai_architect.estimation.soc.columns import Designs
from embodied_ai_architect.estimation.soc.design import SocDesign
from embodied_ai_architect.estimation.soc.process import max_clock_mhz
from embodied_ai_architect.knowledge.silicon import load_silicon
from embodied_ai_architect.specs.constraints import DesignConstraints

# The steps in which a chip is sized. All assumed.
_CHIP_AXES: dict[str, tuple[float | str, ...]] = {
    "macs": (128, 256, 512, 1024, 2048, 4096, 8192, 16_384, 32_768, 65_536),
    "sram_kb": (256, 1024, 4096),
    "dram_gbs": (3.2, 12.8, 51.2),
    "clock_mhz": (200, 400, 700, 1000),
    "node_nm": (28, 16, 7, 5),
    "cpu_cores": (1, 2, 4, 8),
    "precision": ("int8", "fp16"),
}
_MEMORY_HEADROOM = 1.3
_MOST_CAMERA_INPUTS = 32
_MOST_ISP_MPIXELS_S = 20_000
_MOST_DRAM_MB = 2**18


def guarded_workload(constraints: DesignConstraints) -> Workload:
    """The workload, with each task's assumed accuracy floor where the user set none and pinned no model."""
    workload = plan_workload(constraints)
    return workload._replace(
        slots=tuple(slot._replace(min_accuracy=accuracy_floor(slot)) for slot in workload.slots)
    )


def accuracy_floor(slot: Slot) -> float | None:
    """The accuracy that no design goes below."""
    assumed = [] if slot.model_pinned else [recipe.least_useful_accuracy for _, recipe in slot.serves]
    return slot.min_accuracy or max(filter(None, assumed), default=None)


def assumed_floors(constraints: DesignConstraints) -> list[tuple[str, float]]:
    """Each stage whose accuracy floor is not the user's, with that floor."""
    return [
        (slot.stage.name, floor)
        for slot in plan_workload(constraints).slots
        if not slot.min_accuracy and (floor := accuracy_floor(slot))
    ]


def ladders_of(workload: Workload) -> list[list[Ladder]]:
    """The networks that may fill each slot."""
    return [ladders_for(slot, workload.constraints) for slot in workload.slots]


def boards_for(constraints: DesignConstraints) -> Candidates:
    """Every set-up of the pinned device, or else of the embedded devices that are still made."""
    targets = pinned_targets(constraints)
    on_sale = [t for t in targets if all(d.in_production and d.embedded for d in (t.device, t.computer))]
    return BoardCandidates(targets if constraints.hardware else on_sale or targets)


def chips_for(
    workload: Workload, including: SocDesign | None = None, **fixed: Sequence[float | str]
) -> Candidates:
    """A grid of chips with the cameras, image processor and DRAM that the workload needs."""
    constraints = workload.constraints
    axes: dict[str, Sequence[float | str]] = {
        field: sorted({*values, getattr(including, field)}) if including else values
        for field, values in _CHIP_AXES.items()
    }
    pins = {"precision": constraints.precision, "node_nm": constraints.process_node_nm}
    axes |= {**fixed, **{field: [pin] for field, pin in pins.items() if pin}}
    grid = Designs.grid(_periphery(workload), **axes)
    return ChipCandidates(grid[grid.clock_mhz <= max_clock_mhz(load_silicon(), grid.node_nm)], constraints)


def restricted(space: Space, current: Design, allowed: Callable[[Design], bool]) -> Space | None:
    """The part of a space whose hardware and networks may each take the place of the current design's."""
    setups = (
        space.candidates.design(index).replace(networks=current.networks)
        for index in range(len(space.candidates))
    )
    kept = np.flatnonzero([allowed(setup) for setup in setups])
    ladders = []
    for position, choices in enumerate(space.ladders):
        before, after = current.networks[:position], current.networks[position + 1 :]
        cut = (
            tuple(
                rung for rung in ladder if allowed(current.replace(networks=(*before, rung.choice, *after)))
            )
            for ladder in choices
        )
        ladders.append([ladder for ladder in cut if ladder])
    return Space(space.workload, space.candidates.only(kept), ladders) if kept.size and all(ladders) else None


def _periphery(workload: Workload) -> SocDesign:
    """A chip whose parts outside the KPU fit the workload with its reference networks."""
    probe = SocDesign(macs=1024, sram_kb=1024, clock_mhz=200, dram_gbs=12.8, node_nm=16)
    networks = [slot.reference for slot in workload.slots]
    evaluation = evaluate(workload, networks, ChipCandidates(Designs.of([probe]), workload.constraints))
    pipeline = evaluation.pipeline
    mpixels_s = (
        pipeline.cameras * math.prod(pipeline.camera_resolution) * (pipeline.frame_rate_hz or 30) / 1e6
    )
    needed_mb = _MEMORY_HEADROOM * evaluation.system.memory_mb.high[0]
    return probe.replace(
        cameras=min(pipeline.cameras, _MOST_CAMERA_INPUTS),
        isp_mpixels_s=float(min(math.ceil(mpixels_s), _MOST_ISP_MPIXELS_S)),
        dram_mb=float(min(2 ** math.ceil(math.log2(needed_mb)), _MOST_DRAM_MB)),
    )
