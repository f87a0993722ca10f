id: fpv_racing
name: FPV racing drone
description: >-
  A small, fast quadcopter that a pilot flies through goggles.
extends: drone
weak_keywords: >-
  fpv
hints: >-
  fpv, fpv racing/race, racing fpv, freestyle, cinewhoop
implies:
  power.compute_power_watts: 8
  actuators.acceleration_mps2: 20
  compute.max_mass_g: 120
  actuators.max_speed_mps: 27
  power.mission_duration_min: 23
targets:
  object_detection: {min_object_size_m: 1.5, range_m: 15}
  obstacle_avoidance: {min_object_size_m: 1, range_m: 15, least_fps: 30}
result_rates_hz:
  flight_controller: 50
defaults:
  perception_tasks: [obstacle_avoidance]
  control_output: [flight_controller]
sources:
  default: "assumed: usual figures for this kind of platform"
  actuators.max_speed_mps: &dji-avata-2 "dji-avata-2: github.com/Little-Arms-Studios/zephyr-wiki/getting-started/drones/dji/avata-2.md (secondary)"
  power.mission_duration_min: *dji-avata-2
