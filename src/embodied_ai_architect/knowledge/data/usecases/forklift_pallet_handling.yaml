id: forklift_pallet_handling
name: Forklift pallet handling
aliases: [pallet detection, autonomous forklift, pallet docking]
description: >-
  A driverless forklift finds a pallet and estimates the pose of its pockets to steer the forks in.
keywords: [lift truck, forks, loading dock, stacker, trailer]
platform: amr
tasks:
  - {kind: pose_estimation, min_object_size_m: 0.3, range_m: 4}
  - {kind: depth_estimation}
min_fps: 10
max_power_watts: 60
ambient_c: 40
sources:
  default: "assumed: a 30 cm pocket at 4 m; 10 corrections a second in the approach"
