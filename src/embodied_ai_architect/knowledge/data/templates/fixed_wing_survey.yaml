id: fixed_wing_survey
name: Fixed-wing survey aircraft
description: >-
  Maps or searches an area from a height.
extends: drone
hints: >-
  fixed wing, flying wing, survey/mapping plane/wing, ebee
implies:
  power.compute_power_watts: 6
  actuators.max_speed_mps: 20
  actuators.payload_kg: 0.5
  power.mission_duration_min: 60
  actuators.vehicle_mass_kg: 1.6
targets:
  object_detection: {min_object_size_m: 4, range_m: 100}
  tracking: {min_object_size_m: 4, range_m: 100, least_fps: 10}
  obstacle_avoidance: {min_object_size_m: 5, range_m: 80, least_fps: 10}
  landing_zone_detection: {min_object_size_m: 10, range_m: 80}
  inspection: {min_object_size_m: 1, range_m: 60}
result_rates_hz:
  flight_controller: 10
  path_planner: 5
defaults:
  perception_tasks: [object_detection]
  control_output: [ground_station_alert]
sources:
  default: "assumed: usual figures for this kind of platform"
  actuators.vehicle_mass_kg: "sensefly-ebee-x: second-hand"
