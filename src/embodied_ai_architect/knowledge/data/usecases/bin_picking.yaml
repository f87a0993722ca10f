id: bin_picking
name: Bin picking
aliases: [arm bin picking, arm grasping, arm pick and place]
description: >-
  A robot arm finds jumbled parts in a bin and estimates the pose of one to grasp.
keywords: [gripper, grasp, pick and place, random, tote, machine tending]
platform: manipulator
tasks:
  - {kind: pose_estimation, min_object_size_m: 0.05, range_m: 0.8}
  - {kind: depth_estimation}
min_fps: 5
max_power_watts: 60
sources:
  default: "assumed: a 5 cm part at 0.8 m; a result in 200 ms keeps the arm from waiting"
