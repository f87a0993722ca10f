"""What a workload asks for, before any hardware is chosen."""

from pydantic import Field

from embodied_ai_architect.analysis.candidates import network_of
from embodied_ai_architect.analysis.result import number
from embodied_ai_architect.analysis.workload import plan_workload
from embodied_ai_architect.base.records import Record
from embodied_ai_architect.specs.constraints import DesignConstraints
from embodied_ai_architect.specs.tasks import Stage


class WorkloadProfile(Record):
    """The stages, each network stage with the pinned network or the one that a design starts from."""

    summary: str
    stages: tuple[Stage, ...]
    frame_rate_hz: float | None
    gmacs_per_s: float = Field(description="Of those networks; for one frame a second if no rate is set.")


def profile_workload(constraints: DesignConstraints) -> WorkloadProfile:
    """The pipeline that the tasks need."""
    workload = plan_workload(constraints)
    gmacs_per_s = sum(
        network_of(slot.reference).macs(slot.reference.input_size)
        * (slot.stage.rate_hz or workload.frame_rate_hz or 1)
        * slot.stage.streams
        / 1e9
        for slot in workload.slots
    )
    rate = f" at {workload.frame_rate_hz:g} fps" if workload.frame_rate_hz else ""
    work = f", {number(gmacs_per_s)} GMAC/s with the reference networks" if gmacs_per_s else ""
    return WorkloadProfile(
        summary=f"{', '.join(stage.name for stage in workload.stages)}{rate}{work}",
        stages=workload.stages,
        frame_rate_hz=workload.frame_rate_hz,
        gmacs_per_s=gmacs_per_s,
    )
