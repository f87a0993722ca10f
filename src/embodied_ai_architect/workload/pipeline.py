"""Stages with their rates and streams, fed by cameras."""

from collections.abc import Sequence
from typing import NamedTuple

from embodied_ai_architect.base.errors import InputError
from embodied_ai_architect.specs.tasks import Size, Stage


class Pipeline(NamedTuple):
    """Everything that the compute runs."""

    stages: tuple[Stage, ...]
    cameras: int
    camera_resolution: Size
    frame_rate_hz: float | None  # None: frames follow each other as fast as the hardware allows

    def rate_hz(self, stage: Stage) -> float:
        """Runs a second over all of a stage's streams. Without a frame rate, for one frame a second."""
        return (stage.rate_hz or self.frame_rate_hz or 1.0) * stage.streams


def chains(stages: Sequence[Stage]) -> list[list[int]]:
    """For each result of a frame, the positions of the stages that lead to it, first to last."""
    paths: dict[str, list[int]] = {}
    for position, stage in enumerate(stages):
        if stage.name in paths:
            raise InputError(f"Two stages are named {stage.name!r}.")
        if stage.after is not None and stage.after not in paths:
            raise InputError(
                f"Stage {stage.name!r} comes after {stage.after!r}, which is not an earlier stage."
            )
        paths[stage.name] = [*(paths[stage.after] if stage.after else ()), position]
    # With nothing in the foreground, the background stages' results are the only ones there are.
    awaited = [stage for stage in stages if not stage.background] or stages
    inner = {stage.after for stage in awaited}
    return [paths[stage.name] for stage in awaited if stage.name not in inner]
