id: road_vehicle
name: Road vehicle
description: >-
  A car, shuttle or truck in town traffic.
extends: ground_vehicle
keywords: >-
  robotaxi, adas, self driving, passenger car/vehicle, semi truck
weak_keywords: >-
  shuttle, automotive, dashcam, dash camera
hints: >-
  highway, motorway, shuttle, lane, traffic, car, truck, bus
implies:
  power.compute_power_watts: 100
  perception.hfov_deg: 60
  perception.min_accuracy: 40
  actuators.max_speed_mps: 14
  actuators.acceleration_mps2: 5
  actuators.control_rate_hz: 100
  sensors.environment: [outdoor, urban]
compute_share: 0.03
targets:
  obstacle_avoidance: {min_object_size_m: 1, range_m: 35, least_fps: 20}
  object_detection: {min_object_size_m: 1.7, range_m: 50, least_fps: 20}
  tracking: {min_object_size_m: 1.7, range_m: 50, least_fps: 20}
defaults:
  perception_tasks: [object_detection, tracking, segmentation]
  control_output: [path_planner]
sources:
  default: "assumed: usual figures for this kind of platform"
