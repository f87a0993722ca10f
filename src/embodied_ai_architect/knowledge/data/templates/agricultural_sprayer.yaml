id: agricultural_sprayer
name: Agricultural sprayer
description: >-
  A heavy multirotor that flies low over crops.
extends: drone
keywords: >-
  agras, crop duster
hints: >-
  agricultural, agriculture, ag, agri, spray, sprayer, crop, pesticide
implies:
  power.compute_power_watts: 20
  actuators.max_speed_mps: 7
  actuators.payload_kg: 10
  power.mission_duration_min: 15
targets:
  obstacle_avoidance: {min_object_size_m: 0.3, range_m: 10, least_fps: 15}
  object_detection: {min_object_size_m: 0.15, range_m: 3}
result_rates_hz:
  flight_controller: 20
defaults:
  perception_tasks: [obstacle_avoidance]
  control_output: [flight_controller]
sources:
  default: "assumed: usual figures for this kind of platform"
  power.mission_duration_min: "hse-ag-6a: github.com/Little-Arms-Studios/zephyr-wiki/getting-started/drones/hse/ag-6a.md (secondary)"
