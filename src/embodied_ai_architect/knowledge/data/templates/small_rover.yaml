id: small_rover
name: Small outdoor rover
description: >-
  A sidewalk robot, a mower or a research rover, at walking pace.
extends: ground_vehicle
keywords: >-
  sidewalk/pavement/mowing robot/bot/rover, sidewalk/pavement delivery, mower, lawnmower, clearpath
  jackal/husky
weak_keywords: >-
  delivery robot/bot, last mile, husky, jackal
hints: >-
  sidewalk, pavement, small, campus, lawn
implies:
  power.compute_power_watts: 20
  actuators.payload_kg: 20
  power.battery_wh: 270
  power.mission_duration_min: 120
  actuators.max_speed_mps: 2
targets:
  obstacle_avoidance: {min_object_size_m: 0.2, range_m: 4, least_fps: 10}
  object_detection: {min_object_size_m: 1.7, range_m: 15}
sources:
  default: "assumed: usual figures for this kind of platform"
  actuators.payload_kg: &clearpath-jackal "clearpath-jackal: github.com/clearpathrobotics/cpr-documentation/docs_versioned_docs/version-ros2humble/robots/outdoor_robots/jackal/user_manual_jackal.mdx (primary)"
  power.battery_wh: *clearpath-jackal
  power.mission_duration_min: *clearpath-jackal
  actuators.max_speed_mps: *clearpath-jackal
