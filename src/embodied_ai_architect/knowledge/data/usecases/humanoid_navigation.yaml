id: humanoid_navigation
name: Humanoid walking
aliases: [humanoid navigation, humanoid locomotion, humanoid stair climbing]
description: >-
  A humanoid maps the floor and steps ahead to plan its footsteps, and keeps track of where it is.
keywords: [footstep planning, stairs, balance, gait, elevation map]
platform: biped
tasks:
  - {kind: terrain_mapping}
  - {kind: visual_odometry}
sensors: [realsense-d435]
min_fps: 15
max_power_watts: 40
vehicle_mass_kg: 35
payload_kg: 2
endurance_min: 120
sources:
  default: "assumed: a height map at 15 Hz; the balance loop does not wait for it"
  vehicle_mass_kg: &robot "unitree-g1: github.com/tanioklyce-dev/robot_research/raw/2026-11-08-unitree-g1-product-page.md"
  payload_kg: *robot
  endurance_min: *robot
