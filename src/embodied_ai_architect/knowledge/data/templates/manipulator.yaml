id: manipulator
name: Manipulator
description: >-
  A robot arm on a fixed base.
platform_type: manipulator
keywords: >-
  manipulator, robot/robotic/industrial/collaborative/picking/welding/surgical/dof/axis/6dof/7dof/harvesting
  arm, cobot, scara,
  delta/gantry/cartesian/welding/surgical/industrial/collaborative/palletising/articulated/assembly/axis
  robot, pick and place robot/arm/cell/machine, bin picking, palletiser, depalletiser, ur3, ur5, ur10, ur3e,
  ur5e, ur10e, franka, kuka, fanuc, kinova, xarm
weak_keywords: >-
  arm, pick and place, robot/robotic/picking cell, workcell
implies:
  power.compute_power_watts: 30
  sensors.environment: [indoor]
  actuators.control_rate_hz: 500
compute_share: 0.2
targets:
  object_detection: {min_object_size_m: 0.03, range_m: 0.8}
  pose_estimation: {min_object_size_m: 0.06, range_m: 0.6}
  inspection: {min_object_size_m: 0.002, range_m: 0.3}
  obstacle_avoidance: {min_object_size_m: 0.08, range_m: 1.5, least_fps: 15}
  tracking: {min_object_size_m: 0.05, range_m: 1, least_fps: 15}
  segmentation: {min_object_size_m: 0.03, range_m: 0.8}
result_rates_hz:
  path_planner: 5
questions:
  - id: perception_tasks
    text: What must the arm perceive?
    options: [pose_estimation, object_detection, segmentation, depth_estimation, inspection, tracking,
      obstacle_avoidance]
  - id: quality
    text: How well? Give the smallest object and its distance, a recall, a frame rate or a latency.
  - id: control_output
    text: What acts on the results?
    options: [arm_controller, path_planner, plc, safety_stop, actuator]
  - id: power
    text: How many watts may the compute draw? A battery size and a mission time will also do.
  - id: environment
    text: Where does the arm work?
    options: [indoor, outdoor, poor_visibility]
  - id: regulation
    text: Which rules apply?
    options: [ISO_10218, ISO_15066, ISO_13849, none]
defaults:
  perception_tasks: [pose_estimation]
  control_output: [arm_controller]
sources:
  default: "assumed: usual figures for this kind of platform"
  actuators.control_rate_hz: "ur5e: github.com/UniversalRobots/Universal_Robots_ROS2_Driver/ur_robot_driver/config/ur5e_update_rate.yaml (primary)"
