id: multirotor_nano
name: Nano multirotor
description: >-
  A palm-sized quadcopter of some tens of grams.
extends: drone
keywords: >-
  crazyflie, nanodrone, microdrone, minidrone, nanocopter, tinywhoop, tiny whoop
hints: >-
  nano/micro/pico/tiny/pocket drone/quad/quadcopter/quadrotor/uav/multirotor/copter, palm sized/size, insect
  scale
implies:
  power.compute_power_watts: 0.5
  perception.min_accuracy: 12
  compute.max_mass_g: 15
  actuators.max_speed_mps: 1
  sensors.environment: [indoor]
  actuators.vehicle_mass_kg: 0.029
  actuators.payload_kg: 0.015
  power.mission_duration_min: 7
targets:
  obstacle_avoidance: {min_object_size_m: 0.3, range_m: 1.5, least_fps: 5}
  object_detection: {min_object_size_m: 0.5, range_m: 2}
  tracking: {min_object_size_m: 0.5, range_m: 2, least_fps: 5}
  landing_zone_detection: {min_object_size_m: 0.3, range_m: 1}
  inspection: {min_object_size_m: 0.03, range_m: 0.5}
  visual_odometry: {least_fps: 10}
  slam: {least_fps: 10}
result_rates_hz:
  any: 5
  flight_controller: 5
  path_planner: 5
  state_estimator: 10
defaults:
  perception_tasks: [obstacle_avoidance]
  control_output: [flight_controller]
sources:
  default: "assumed: usual figures for this kind of platform"
  actuators.vehicle_mass_kg: &crazyflie-21 "crazyflie-2.1: github.com/bitcraze/hardware/src/products/crazyflie-2_1/datasheet/index.md (primary)"
  actuators.payload_kg: *crazyflie-21
  compute.max_mass_g: *crazyflie-21
  power.mission_duration_min: *crazyflie-21
