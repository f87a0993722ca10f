id: quadruped_person_following
name: Quadruped person following
aliases: [quadruped following, quadruped person tracking, quadruped companion]
description: >-
  A small legged robot stays at the heel of its owner and keeps clear of what is in the way.
keywords: [companion, pet, owner, leader, heel, mule]
platform: quadruped
tasks:
  - {kind: tracking, min_object_size_m: 0.5, range_m: 5}
  - {kind: depth_estimation}
motion: follow
speed_mps: 3
max_power_watts: 25
vehicle_mass_kg: 15
battery_wh: 236.8
endurance_min: 60
sources:
  default: "assumed: an owner who moves across the view at 3 m/s"
  vehicle_mass_kg: &robot "unitree-go2: github.com/westonrobot/docs/robot/quadruped/go2.md"
  battery_wh: *robot
  endurance_min: *robot
