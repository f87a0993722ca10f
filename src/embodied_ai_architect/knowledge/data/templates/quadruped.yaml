id: quadruped
name: Quadruped
description: >-
  A four-legged robot.
platform_type: quadruped
keywords: >-
  quadruped, quadrupedal, four/4 legged, robot/robotic dog, robodog, dog robot/bot, dog like, anymal, go1,
  go2, boston dynamics spot, spot robot/class/like, mini cheetah, unitree a1/b1/b2
weak_keywords: >-
  legged, dog
implies:
  power.compute_power_watts: 30
  actuators.control_rate_hz: 500
  sensors.environment: [indoor, outdoor]
  actuators.vehicle_mass_kg: 32.5
  actuators.payload_kg: 14
  power.battery_wh: 605
  power.mission_duration_min: 90
  actuators.max_speed_mps: 1.6
compute_share: 0.08
targets:
  obstacle_avoidance: {min_object_size_m: 0.2, range_m: 4, least_fps: 10}
  object_detection: {min_object_size_m: 0.5, range_m: 8}
  tracking: {min_object_size_m: 1.7, range_m: 10, least_fps: 10}
  inspection: {min_object_size_m: 0.02, range_m: 2}
  terrain_mapping: {range_m: 4, least_fps: 10}
  pose_estimation: {min_object_size_m: 1.7, range_m: 6}
result_rates_hz:
  gait_controller: 15
questions:
  - id: perception_tasks
    text: What must the robot perceive?
    options: [terrain_mapping, obstacle_avoidance, slam, visual_odometry, object_detection, inspection,
      tracking]
  - id: quality
    text: How well? Give the smallest object and its distance, a recall, a frame rate or a latency.
  - id: control_output
    text: What acts on the results?
    options: [gait_controller, path_planner, safety_stop, operator_alert, data_log]
  - id: power
    text: How many watts may the compute draw? A battery size and a mission time will also do.
  - id: environment
    text: Where does the robot work?
    options: [indoor, outdoor, night, gps_denied, poor_visibility]
  - id: actuators.max_speed_mps
    text: How fast does the robot move while it relies on perception?
  - id: regulation
    text: Which rules apply?
    options: [ISO_13849, ATEX, none]
defaults:
  perception_tasks: [terrain_mapping, obstacle_avoidance]
  control_output: [gait_controller]
sources:
  default: "assumed: usual figures for this kind of platform"
  actuators.vehicle_mass_kg: &boston-dynamics-spot "boston-dynamics-spot: github.com/boston-dynamics/spot-sdk/docs/concepts/about_spot.md (primary)"
  actuators.payload_kg: *boston-dynamics-spot
  power.battery_wh: *boston-dynamics-spot
  power.mission_duration_min: *boston-dynamics-spot
  actuators.max_speed_mps: *boston-dynamics-spot
