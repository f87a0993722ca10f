"""The closed vocabularies that every layer shares."""

from typing import Literal

PlatformType = Literal[
    "drone", "quadruped", "biped", "amr", "manipulator", "edge_camera", "ground_vehicle", "marine", "other"
]
TaskKind = Literal[
    "obstacle_avoidance",
    "object_detection",
    "landing_zone_detection",
    "visual_odometry",
    "slam",
    "inspection",
    "tracking",
    "segmentation",
    "depth_estimation",
    "pose_estimation",
    "terrain_mapping",
    "classification",
]
Precision = Literal["fp32", "fp16", "int8"]
UnitKind = Literal["cpu", "gpu", "npu", "dla"]
DesignTarget = Literal["any", "catalog", "custom"]
Objective = Literal["cost", "power", "mass", "accuracy"]
Provenance = Literal["stated", "answered", "implied", "default"]

BYTES_PER_VALUE: dict[Precision, int] = {"fp32": 4, "fp16": 2, "int8": 1}
