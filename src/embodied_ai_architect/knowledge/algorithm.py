"""A classical algorithm, or a host step round a network, and what one run of it costs."""

from typing import ClassVar

from pydantic import Field

from embodied_ai_architect.base.records import Count, NonNegative, Positive, Record
from embodied_ai_architect.knowledge.entry import Entry
from embodied_ai_architect.specs.tasks import Size


class Kernel(Record):
    """One implementation's time on the reference processor of its kind."""

    reference_ms: Positive
    spread: float = Field(2.0, ge=1, description="The 90% range is the time divided and multiplied by this.")
    threads: Count = 1


class Algorithm(Entry):
    """The reference CPU is Cortex-A78 cores at 1 GHz; the reference GPU has 1 TFLOPS and 64 GB/s."""

    folder: ClassVar[str] = "algorithms"
    noun: ClassVar[str] = "algorithm"

    input_size: Size | None = Field(None, description="What the times are for; they scale with the pixels.")
    cpu: Kernel | None = None
    cuda: Kernel | None = Field(None, description="Used in place of the CPU's where there is such a GPU.")
    memory_mb: NonNegative = 0
