id: pose_estimation
description: Finds keypoints and solves for the pose of a body or an object.
stages:
  - {name: keypoints, model: yolov8s-pose}
  - {name: solve_pose, algorithm: pose_solving, after: keypoints}
min_pixels_on_target: 32
least_useful_accuracy: 35
sources:
  default: "assumed: keypoints need an object that is not small by COCO's measure of 32 px"
