id: quadruped_obstacle_avoidance
name: Quadruped obstacle avoidance
aliases: [quadruped navigation, obstacle avoidance]
description: >-
  A trotting legged robot stops short of furniture, posts and people.
keywords: [trot, bump, clutter, path, safety]
platform: quadruped
tasks:
  - {kind: obstacle_avoidance, min_object_size_m: 0.1, range_m: 3}
motion: brake
speed_mps: 1.6
acceleration_mps2: 1
max_power_watts: 40
vehicle_mass_kg: 32.5
payload_kg: 14
battery_wh: 605
endurance_min: 90
sources:
  default: "assumed: a 10 cm post at 3 m, at the top speed of a large quadruped"
  vehicle_mass_kg: &robot "boston-dynamics-spot: github.com/boston-dynamics/spot-sdk/docs/concepts/about_spot.md"
  payload_kg: *robot
  battery_wh: *robot
  endurance_min: *robot
