id: battery_camera
name: Battery camera
description: >-
  A trail camera, doorbell or sensor that lives on a battery or a small panel.
extends: edge_camera
keywords: >-
  trail/wildlife/game/doorbell/battery/solar camera, camera trap, trailcam, doorbell, battery/solar powered
  * camera, bird feeder
hints: >-
  battery, solar, coin cell, aa
implies:
  power.compute_power_watts: 1
targets:
  object_detection: {min_object_size_m: 1, range_m: 6}
  tracking: {min_object_size_m: 1, range_m: 6, least_fps: 5}
  pose_estimation: {min_object_size_m: 1.7, range_m: 4}
result_rates_hz:
  any: 1
  operator_alert: 1
defaults:
  perception_tasks: [object_detection]
  control_output: [operator_alert]
sources:
  default: "assumed: usual figures for this kind of platform"
