id: ground_vehicle
name: Ground vehicle
description: >-
  Anything that drives outdoors. Its kind sets the numbers.
platform_type: ground_vehicle
keywords: >-
  ground vehicle/robot, ugv, rover, autonomous/driverless/driving/unmanned/robotic/offroad/road/tracked
  vehicle/car/truck/bus/van/shuttle/cart/buggy/kart, tracked robot, rc car, atv, utv, golf cart, go kart,
  tram, locomotive, outdoor * robot, f1tenth
weak_keywords: >-
  car, truck, vehicle, van, bus, train, buggy, scooter, motorcycle
implies:
  actuators.control_rate_hz: 50
  sensors.environment: [outdoor]
compute_share: 0.1
targets:
  obstacle_avoidance: {min_object_size_m: 0.3, range_m: 8, least_fps: 10}
  object_detection: {min_object_size_m: 1.7, range_m: 25}
  tracking: {min_object_size_m: 1.7, range_m: 25, least_fps: 10}
  inspection: {min_object_size_m: 0.03, range_m: 2}
  terrain_mapping: {range_m: 10, least_fps: 10}
questions:
  - id: ground_vehicle_type
    text: What kind of vehicle is it?
  - id: perception_tasks
    text: What must the vehicle perceive?
    options: [obstacle_avoidance, object_detection, tracking, segmentation, slam, visual_odometry,
      terrain_mapping, depth_estimation]
  - id: quality
    text: How well? Give the smallest object and its distance, a recall, a frame rate or a latency.
  - id: control_output
    text: What acts on the results?
    options: [path_planner, motion_controller, safety_stop, actuator, operator_alert]
  - id: power
    text: How many watts may the compute draw? A battery size and a mission time will also do.
  - id: environment
    text: Where does the vehicle work?
    options: [outdoor, urban, night, gps_denied, poor_visibility]
  - id: actuators.max_speed_mps
    text: How fast does the vehicle move while it relies on perception?
  - id: regulation
    text: Which rules apply?
    options: [ISO_26262, ISO_25119, ISO_13849, none]
defaults:
  perception_tasks: [obstacle_avoidance]
  control_output: [path_planner]
  ground_vehicle_type: small_rover
sources:
  default: "assumed: usual figures for this kind of platform"
