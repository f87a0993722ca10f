id: multirotor_racing
name: Autonomous racing multirotor
description: >-
  Flies a course at speed with no pilot.
extends: drone
hints: >-
  racing, race, racer, agile, acrobatic
implies:
  power.compute_power_watts: 20
  actuators.acceleration_mps2: 20
  power.mission_duration_min: 5
  actuators.max_speed_mps: 10
  actuators.control_rate_hz: 100
targets:
  object_detection: {min_object_size_m: 1.5, range_m: 10}
  obstacle_avoidance: {min_object_size_m: 0.5, range_m: 8, least_fps: 30}
result_rates_hz:
  flight_controller: 50
  path_planner: 30
  state_estimator: 50
defaults:
  perception_tasks: [object_detection, visual_odometry]
  control_output: [flight_controller]
sources:
  default: "assumed: usual figures for this kind of platform"
  actuators.max_speed_mps: &uzh-agile-autonomy-quadrotor "uzh-agile-autonomy-quadrotor: second-hand"
  actuators.control_rate_hz: *uzh-agile-autonomy-quadrotor
