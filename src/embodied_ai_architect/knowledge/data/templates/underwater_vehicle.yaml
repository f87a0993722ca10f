id: underwater_vehicle
name: Underwater vehicle
description: >-
  An ROV or AUV. A sealed hull and murky water keep power and range low.
extends: marine
keywords: >-
  auv, rov, uuv, submarine, submersible, underwater/subsea * robot/drone/vehicle/glider/crawler, bluerov,
  bluerov2, robot/robotic fish
weak_keywords: >-
  underwater, subsea
hints: >-
  underwater, subsea, seabed, dive
implies:
  power.compute_power_watts: 15
  actuators.max_speed_mps: 1
  actuators.acceleration_mps2: 0.3
  sensors.environment: [underwater, gps_denied]
targets:
  obstacle_avoidance: {min_object_size_m: 0.3, range_m: 3, least_fps: 5}
  object_detection: {min_object_size_m: 0.3, range_m: 3}
  tracking: {min_object_size_m: 0.3, range_m: 3, least_fps: 5}
  inspection: {min_object_size_m: 0.01, range_m: 1}
defaults:
  perception_tasks: [inspection]
  control_output: [operator_alert]
sources:
  default: "assumed: usual figures for this kind of platform"
