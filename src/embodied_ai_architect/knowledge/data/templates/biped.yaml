id: biped
name: Biped or humanoid
description: >-
  A robot that walks on two legs.
platform_type: biped
keywords: >-
  biped, bipedal, humanoid, two/2 legged, android robot, unitree g1/h1
implies:
  power.compute_power_watts: 40
  actuators.max_speed_mps: 1.5
  actuators.control_rate_hz: 1000
  sensors.environment: [indoor]
  actuators.vehicle_mass_kg: 35
  actuators.payload_kg: 2
  power.mission_duration_min: 120
compute_share: 0.15
targets:
  obstacle_avoidance: {min_object_size_m: 0.2, range_m: 3, least_fps: 10}
  object_detection: {min_object_size_m: 0.08, range_m: 1.5}
  tracking: {min_object_size_m: 1.7, range_m: 8, least_fps: 10}
  pose_estimation: {min_object_size_m: 0.15, range_m: 1}
  terrain_mapping: {range_m: 3, least_fps: 10}
  inspection: {min_object_size_m: 0.005, range_m: 0.6}
result_rates_hz:
  gait_controller: 15
  balance_controller: 15
questions:
  - id: perception_tasks
    text: What must the robot perceive?
    options: [object_detection, pose_estimation, terrain_mapping, obstacle_avoidance, slam, segmentation,
      tracking, depth_estimation]
  - id: quality
    text: How well? Give the smallest object and its distance, a recall, a frame rate or a latency.
  - id: control_output
    text: What acts on the results?
    options: [balance_controller, gait_controller, arm_controller, path_planner, safety_stop]
  - id: power
    text: How many watts may the compute draw? A battery size and a mission time will also do.
  - id: environment
    text: Where does the robot work?
    options: [indoor, outdoor, night]
  - id: actuators.max_speed_mps
    text: How fast does the robot move while it relies on perception?
  - id: regulation
    text: Which rules apply?
    options: [ISO_13482, ISO_10218, ISO_13849, none]
defaults:
  perception_tasks: [object_detection, terrain_mapping]
  control_output: [path_planner]
sources:
  default: "assumed: usual figures for this kind of platform"
  actuators.vehicle_mass_kg: &unitree-g1 "unitree-g1: github.com/tanioklyce-dev/robot_research/raw/2026-11-08-unitree-g1-product-page.md (secondary)"
  actuators.payload_kg: *unitree-g1
  power.mission_duration_min: *unitree-g1
