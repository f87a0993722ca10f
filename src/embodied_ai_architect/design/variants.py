"""The networks that may fill a slot: models, pruning and input sizes, within what the user pinned."""

import math
from typing import NamedTuple

from embodied_ai_architect.analysis.design import NetworkChoice
from embodied_ai_architect.analysis.optics import camera_for, view_of
from embodied_ai_architect.analysis.workload import Slot
from embodied_ai_architect.base.errors import InputError
from embodied_ai_architect.knowledge.model import Model
from embodied_ai_architect.knowledge.networks import load_model, load_network
from embodied_ai_architect.knowledge.store import catalogue
from embodied_ai_architect.specs.constraints import DesignConstraints
from embodied_ai_architect.specs.tasks import Size

_WIDTHS_PX = (*range(96, 640, 32), 640, 768, 960, 1280, 1536, 1920, 2560, 3840)
_PRUNING = (0.0, 0.25, 0.5)
_SMALLEST_SCALE = 0.25  # of a model's own width; assumed
_SMALLEST_PINNED_SCALE = 0.5  # no accuracy floor guards a pinned model; assumed
_SIZE_STEP_PX = 32
# A network with this many times the MACs of a relative, or of a stranger, can still be the faster. Assumed.
_KIN_WINDOW = 1.5
_STRANGER_WINDOW = 100.0


class Variant(NamedTuple):
    """A network, and roughly what it costs, so that variants can be ordered without loading any."""

    choice: NetworkChoice
    macs: float
    family: str = ""

    @property
    def pixels(self) -> int:
        """Of its input, which the host's work grows with."""
        return math.prod(self.choice.input_size or ())

    def slower_ones(self) -> tuple[tuple["Peers", float], ...]:
        """Networks, each kind with the MACs beyond which none of them is faster than this one."""
        kin = Peers(self.family, self.pixels)
        return (EVERY_NETWORK, self.macs * _STRANGER_WINDOW), (kin, self.macs * _KIN_WINDOW)


class Peers(NamedTuple):
    """The networks of a family, or of any, with at least this many pixels."""

    family: str | None
    pixels: int

    def include(self, variant: Variant) -> bool:
        """Whether this is one of them."""
        return self.family in (None, variant.family) and variant.pixels >= self.pixels


EVERY_NETWORK = Peers(None, 0)

Ladder = tuple[Variant, ...]


def ladders_for(slot: Slot, constraints: DesignConstraints) -> list[Ladder]:
    """For each model and pruning, input sizes from the smallest that sees the target to the model's own."""
    reference = slot.reference
    own = load_model(reference.model, size=reference.input_size)
    if slot.model_pinned:
        return [_ladder(reference, own, _sizes(slot, own, constraints))]
    # Only figures on one dataset and metric can be compared.
    peers = [
        m
        for m in catalogue().all(Model)
        if (m.task, m.dataset, m.metric) == (own.task, own.dataset, own.metric)
    ]
    for names in filter(None, (task.allowed_models for task, _ in slot.serves)):
        allowed = {catalogue().get(Model, name).id for name in names}
        if not (peers := [model for model in peers if model.id in allowed]):
            raise InputError(f"None of {', '.join(names)} can stand in for {own.id}. Name one as the model.")
    sizes = {
        size: _sizes(slot, model, constraints) for size, model in {m.input_size: m for m in peers}.items()
    }
    return [
        _ladder(reference.replace(model=model.id, pruning=pruning), model, sizes[model.input_size])
        for pruning in _PRUNING
        for model in sorted(peers, key=lambda model: model.macs)
    ]


def _ladder(choice: NetworkChoice, model: Model, sizes: list[Size | None]) -> Ladder:
    kept = (1 - choice.pruning) ** 2
    return tuple(
        Variant(choice.replace(input_size=size), kept * model.macs_at(size), model.family) for size in sizes
    )


def _sizes(slot: Slot, model: Model, constraints: DesignConstraints) -> list[Size | None]:
    own = model.input_size
    network = load_network(str(slot.stage.model), size=slot.stage.input_size)
    if slot.stage.input_size or own is None or not network.resizable:
        return [slot.stage.input_size or own]
    camera = camera_for(constraints, [Size(1, _WIDTHS_PX[-1])])
    aspect = 1.0 if model.task == "classification" else camera.height / camera.width
    step = max(network.stride, _SIZE_STEP_PX)
    # Nobody has published what shrinking costs a user's own model, so it only ever grows.
    scale = 1.0 if not model.dataset else _SMALLEST_PINNED_SCALE if slot.model_pinned else _SMALLEST_SCALE
    widths = [width for width in _WIDTHS_PX if width >= scale * own.width and width % step == 0]
    sizes = [
        Size(math.ceil(width * aspect / step) * step, width) for width in widths if width <= camera.width
    ]
    sizes = [size for size in sizes if model.dataset or size.width > own.width]
    sizes = sorted({*sizes, own}, key=lambda size: size[::-1])

    views = [view_of(slot, size, constraints) for size in sizes]
    enough = [size for size, view in zip(sizes, views, strict=True) if not view or view.is_enough]
    if not enough:
        best = max(view.pixels for view in views if view)
        return [next(size for size, view in zip(sizes, views, strict=True) if view and view.pixels == best)]
    return [size for size in enough if size.width <= max(own.width, enough[0].width)]
