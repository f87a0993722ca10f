id: quadruped_security_patrol
name: Quadruped security patrol
aliases: [quadruped patrol, quadruped security]
description: >-
  A legged robot guards a site at night, and finds and follows intruders on every side.
keywords: [guard, watchman, trespasser, night, campus, sentry]
platform: quadruped
tasks:
  - {kind: tracking, min_object_size_m: 0.5, range_m: 15}
cameras: 4
motion: follow
speed_mps: 1.5
max_power_watts: 50
vehicle_mass_kg: 32.5
payload_kg: 14
battery_wh: 605
endurance_min: 90
sources:
  default: "assumed: a person who walks across the view at 1.5 m/s"
  vehicle_mass_kg: &robot "boston-dynamics-spot: github.com/boston-dynamics/spot-sdk/docs/concepts/about_spot.md"
  payload_kg: *robot
  battery_wh: *robot
  endurance_min: *robot
