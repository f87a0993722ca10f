"""The work that a question names beside its networks, and what they must be able to see."""

from collections.abc import Mapping

from embodied_ai_architect.analysis.question.wording import Wording, words
from embodied_ai_architect.knowledge.store import catalogue
from embodied_ai_architect.knowledge.usecase import UseCase
from embodied_ai_architect.specs.kinds import TaskKind
from embodied_ai_architect.specs.tasks import PerceptionTask

_CUES: dict[TaskKind, frozenset[str]] = {
    "tracking": words("tracker tracking bytetrack deepsort botsort ocsort strongsort"),
    "slam": words("slam vslam orbslam cuvslam rtabmap"),
    "visual_odometry": words("vio odometry vins openvins"),
    "depth_estimation": words("sgbm sgm stereobm disparity"),
    "terrain_mapping": words("nvblox voxblox octomap"),
}


def read_tasks(
    wording: Wording, use_case: str | None, sight: Mapping[str, float]
) -> tuple[PerceptionTask, ...]:
    """The use case's tasks and any others named, the first with `sight`: a range and an object size.

    Empty if the question changes nothing.
    """
    usual = catalogue().get(UseCase, use_case).tasks if use_case else ()
    said = {word.text for word in wording.words if not wording.is_denied(word.start)}
    added = [kind for kind, cues in _CUES.items() if cues & said and all(t.kind != kind for t in usual)]
    tasks = [*usual, *(PerceptionTask(kind=kind) for kind in added)]
    if sight and not usual and "tracking" not in added:
        tasks.insert(0, PerceptionTask(kind="object_detection"))
    if sight and (first := tasks[0].replace(**sight)).range_m and first.min_object_size_m:
        return (first, *tasks[1:])
    return tuple(task for task in tasks if task in usual or task.kind in added) if added else ()
