id: fixed_wing_cargo
name: Fixed-wing cargo aircraft
description: >-
  Carries freight over tens of kilometres, beyond sight.
extends: drone
hints: >-
  fixed wing/vtol * cargo/delivery/freight/deliver, cargo/delivery/freight * fixed/vtol/plane, vtol
  cargo/delivery
implies:
  power.compute_power_watts: 25
  actuators.max_speed_mps: 30
  actuators.payload_kg: 5
  power.mission_duration_min: 90
targets:
  object_detection: {min_object_size_m: 10, range_m: 300}
  tracking: {min_object_size_m: 10, range_m: 300, least_fps: 10}
  obstacle_avoidance: {min_object_size_m: 10, range_m: 200, least_fps: 10}
  landing_zone_detection: {min_object_size_m: 5, range_m: 40}
result_rates_hz:
  flight_controller: 10
  path_planner: 5
defaults:
  perception_tasks: [obstacle_avoidance, landing_zone_detection]
  control_output: [flight_controller]
sources:
  default: "assumed: usual figures for this kind of platform"
