id: marine
name: Vessel
description: >-
  Anything on or under water. Its kind sets the numbers.
platform_type: marine
keywords: >-
  marine/maritime/aquatic robot/vehicle/drone/platform/vessel
weak_keywords: >-
  marine, maritime, vessel
implies:
  actuators.control_rate_hz: 10
compute_share: 0.1
result_rates_hz:
  motion_controller: 10
  flight_controller: 10
  path_planner: 5
questions:
  - id: marine_type
    text: Does it work on the surface or under water?
  - id: perception_tasks
    text: What must the vessel perceive?
    options: [obstacle_avoidance, object_detection, tracking, inspection, visual_odometry, slam,
      segmentation]
  - id: quality
    text: How well? Give the smallest object and its distance, a recall, a frame rate or a latency.
  - id: control_output
    text: What acts on the results?
    options: [motion_controller, path_planner, operator_alert, data_log]
  - id: power
    text: How many watts may the compute draw? A battery size and a mission time will also do.
  - id: environment
    text: Where does the vessel work?
    options: [outdoor, underwater, night, poor_visibility]
  - id: actuators.max_speed_mps
    text: How fast does the vessel move while it relies on perception?
  - id: regulation
    text: Which rules apply?
    options: [COLREGs, none]
defaults:
  perception_tasks: [object_detection]
  control_output: [path_planner]
  marine_type: surface_vessel
sources:
  default: "assumed: usual figures for this kind of platform"
