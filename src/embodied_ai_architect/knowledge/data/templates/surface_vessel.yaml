id: surface_vessel
name: Surface vessel
description: >-
  An uncrewed boat, or a lookout for a crewed one.
extends: marine
keywords: >-
  usv, asv, boat, surface vessel/vehicle/drone/craft/robot, sailboat, saildrone, catamaran, ferry, yacht,
  tugboat, autonomous/unmanned/uncrewed ship/vessel/kayak, sea/sail/boat drone, drone boat
weak_keywords: >-
  ship, barge, kayak, buoy
hints: >-
  surface, harbor, river, lake
implies:
  power.compute_power_watts: 25
  actuators.max_speed_mps: 3
  actuators.acceleration_mps2: 0.3
  sensors.environment: [outdoor]
targets:
  obstacle_avoidance: {min_object_size_m: 1, range_m: 30, least_fps: 5}
  object_detection: {min_object_size_m: 3, range_m: 100}
  tracking: {min_object_size_m: 3, range_m: 100, least_fps: 5}
defaults:
  perception_tasks: [obstacle_avoidance]
  control_output: [path_planner]
sources:
  default: "assumed: usual figures for this kind of platform"
