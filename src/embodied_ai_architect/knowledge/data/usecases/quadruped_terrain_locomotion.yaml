id: quadruped_terrain_locomotion
name: Quadruped on rough terrain
aliases: [quadruped terrain mapping, quadruped locomotion, quadruped stair climbing]
description: >-
  A legged robot builds a height map of stairs, rubble and slopes, from which it picks its footholds.
keywords: [elevation map, foothold, steps, gait, uneven ground, walking]
platform: quadruped
tasks:
  - {kind: terrain_mapping}
sensors: [realsense-d435]
min_fps: 15
max_power_watts: 40
vehicle_mass_kg: 32.5
payload_kg: 14
battery_wh: 605
endurance_min: 90
sources:
  default: "assumed: a height map at 15 Hz; the balance loop does not wait for it"
  vehicle_mass_kg: &robot "boston-dynamics-spot: github.com/boston-dynamics/spot-sdk/docs/concepts/about_spot.md"
  payload_kg: *robot
  battery_wh: *robot
  endurance_min: *robot
