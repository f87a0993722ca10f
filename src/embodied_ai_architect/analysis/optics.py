"""The camera and lens that go with a network's input size, and the pixels that they put on a target."""

from collections.abc import Iterable
from typing import NamedTuple

from embodied_ai_architect.analysis.workload import Slot
from embodied_ai_architect.estimation.vehicle import pixels_on_target
from embodied_ai_architect.specs.constraints import DesignConstraints
from embodied_ai_architect.specs.tasks import PerceptionTask, Size

# All assumed: what can be bought off the shelf.
_LENSES_DEG = (100.0, 90.0, 80.0, 70.0, 60.0, 50.0, 40.0, 30.0, 20.0, 15.0, 10.0, 5.0)
_CAMERAS = (Size(720, 1280), Size(1080, 1920), Size(2160, 3840))
_WIDEST_USUAL_INPUT_PX = 1280  # beyond this, a longer lens is cheaper than a larger input


class View(NamedTuple):
    """How the hardest target of a stage appears to its network."""

    task: PerceptionTask
    hfov_deg: float
    width_px: int
    pixels: float
    min_pixels: float

    @property
    def is_enough(self) -> bool:
        """Whether the target is large enough to be found."""
        return self.pixels >= self.min_pixels


def camera_for(constraints: DesignConstraints, inputs: Iterable[Size | None]) -> Size:
    """The stated resolution, or else the smallest usual one that is as wide as every network's input."""
    widest = max((size.width for size in inputs if size), default=0)
    fitting = (camera for camera in _CAMERAS if camera.width >= widest)
    return constraints.camera_resolution or next(fitting, _CAMERAS[-1])


def view_of(slot: Slot, size: Size | None, constraints: DesignConstraints) -> View | None:
    """The view through the widest lens that shows every target well enough, or the narrowest allowed."""
    targets = [
        (
            task,
            task.min_object_size_m,
            task.range_m,
            constraints.min_pixels_on_target or recipe.min_pixels_on_target,
        )
        for task, recipe in slot.serves
        if task.min_object_size_m and task.range_m
    ]
    if not targets or size is None:
        return None

    def hardest(width_px: int, hfov_deg: float) -> View:
        width_px = min(width_px, camera_for(constraints, [Size(1, width_px)]).width)
        views = (
            View(task, hfov_deg, width_px, pixels_on_target(size_m, range_m, width_px, hfov_deg), min_pixels)
            for task, size_m, range_m, min_pixels in targets
        )
        return min(views, key=lambda view: view.pixels / view.min_pixels)

    def widest_lens(width_px: int, narrowest_deg: float) -> View:
        views = [hardest(width_px, lens) for lens in _LENSES_DEG if lens > narrowest_deg]
        return next((view for view in views if view.is_enough), hardest(width_px, narrowest_deg))

    if constraints.hfov_deg:
        return hardest(size.width, constraints.hfov_deg)
    pinned = slot.stage.input_size
    zoomed_deg = widest_lens(pinned.width if pinned else _WIDEST_USUAL_INPUT_PX, _LENSES_DEG[-1]).hfov_deg
    narrowest_deg = max(
        min(recipe.narrowest_lens_deg, zoomed_deg) if recipe.may_zoom else recipe.narrowest_lens_deg
        for _, recipe in slot.serves
    )
    return widest_lens(size.width, narrowest_deg)
