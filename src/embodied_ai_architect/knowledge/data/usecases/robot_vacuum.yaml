id: robot_vacuum
name: Robot vacuum cleaner
aliases: [robot vacuum, vacuum cleaner, floor cleaning robot]
description: >-
  A home cleaning robot steers round cables, socks and pet mess on the floor, on a very small budget.
keywords: [consumer, household, mop, hoover, carpet, low cost]
platform: amr
tasks:
  - {kind: obstacle_avoidance, min_object_size_m: 0.03, range_m: 0.5}
motion: brake
speed_mps: 0.3
acceleration_mps2: 0.5
max_power_watts: 5
max_cost_usd: 100
passive_cooling: true
sources:
  default: "assumed: a 3 cm object at half a metre, at 0.3 m/s"
