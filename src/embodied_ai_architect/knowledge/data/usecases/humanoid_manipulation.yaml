id: humanoid_manipulation
name: Humanoid manipulation
aliases: [humanoid grasping, humanoid tote handling, humanoid picking]
description: >-
  A humanoid finds boxes, tools and household things within reach, and estimates their pose to take them with
  its hands.
keywords: [hands, dexterous, bimanual, chores, household, totes]
platform: biped
tasks:
  - {kind: pose_estimation, min_object_size_m: 0.08, range_m: 1}
  - {kind: depth_estimation}
motion: follow
speed_mps: 0.5
max_power_watts: 60
vehicle_mass_kg: 35
payload_kg: 2
endurance_min: 120
sources:
  default: "assumed: an 8 cm object, which the hand nears at 0.5 m/s"
  vehicle_mass_kg: &robot "unitree-g1: github.com/tanioklyce-dev/robot_research/raw/2026-11-08-unitree-g1-product-page.md"
  payload_kg: *robot
  endurance_min: *robot
