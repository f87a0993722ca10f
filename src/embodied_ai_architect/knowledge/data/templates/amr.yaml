id: amr
name: Autonomous mobile robot
description: >-
  A wheeled robot for indoor floors.
platform_type: amr
keywords: >-
  amr, agv, mobile robot/base,
  warehouse/logistics/intralogistics/hospital/hotel/service/cleaning/telepresence/restaurant/inventory/retail/indoor/vacuum/waiter/tote/shelf
  robot/bot/cart/rover/vehicle, warehouse/hospital/hotel/indoor/restaurant/office/factory * robot/bot,
  automated/autonomous guided vehicle/cart, forklift, fork lift, pallet jack/mover/truck/robot, reach truck,
  tugger, robot/robotic vacuum, floor scrubber/cleaner, floor scrubbing/cleaning robot, roomba, turtlebot,
  turtlebot4
weak_keywords: >-
  wheeled robot/base/platform, differential/diff drive, cart, vacuum, scrubber, trolley
implies:
  power.compute_power_watts: 25
  actuators.control_rate_hz: 20
  actuators.acceleration_mps2: 1
  sensors.environment: [indoor]
  actuators.vehicle_mass_kg: 12
  actuators.payload_kg: 20
  power.mission_duration_min: 240
  actuators.max_speed_mps: 1.3
compute_share: 0.15
targets:
  obstacle_avoidance: {min_object_size_m: 0.15, range_m: 3, least_fps: 10}
  object_detection: {min_object_size_m: 0.5, range_m: 6}
  tracking: {min_object_size_m: 1.7, range_m: 8, least_fps: 10}
  pose_estimation: {min_object_size_m: 1, range_m: 3}
  inspection: {min_object_size_m: 0.02, range_m: 1.5}
questions:
  - id: perception_tasks
    text: What must the robot perceive?
    options: [obstacle_avoidance, slam, object_detection, tracking, pose_estimation, segmentation,
      depth_estimation]
  - id: quality
    text: How well? Give the smallest object and its distance, a recall, a frame rate or a latency.
  - id: control_output
    text: What acts on the results?
    options: [path_planner, motion_controller, safety_stop, operator_alert, data_log]
  - id: power
    text: How many watts may the compute draw? A battery size and a mission time will also do.
  - id: environment
    text: Where does the robot work?
    options: [indoor, outdoor, night, poor_visibility]
  - id: actuators.max_speed_mps
    text: How fast does the robot move while it relies on perception?
  - id: regulation
    text: Which rules apply?
    options: [ISO_3691-4, ISO_13849, R15.08, none]
defaults:
  perception_tasks: [obstacle_avoidance, slam]
  control_output: [path_planner]
sources:
  default: "assumed: usual figures for this kind of platform"
  actuators.vehicle_mass_kg: &clearpath-dingo-d "clearpath-dingo-d: github.com/clearpathrobotics/cpr-documentation/docs_versioned_docs/version-ros2humble/robots/indoor_robots/dingo/user_manual_dingo.mdx (primary)"
  actuators.payload_kg: *clearpath-dingo-d
  power.mission_duration_min: *clearpath-dingo-d
  actuators.max_speed_mps: *clearpath-dingo-d
