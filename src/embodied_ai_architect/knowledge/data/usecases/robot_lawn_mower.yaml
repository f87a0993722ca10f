id: robot_lawn_mower
name: Robot lawn mower
aliases: [lawn mower, robot mower]
description: >-
  A garden robot finds the edge of the grass without a boundary wire, and stops for toys and hedgehogs.
keywords: [grass, garden, yard, mowing, turf, consumer]
platform: ground_vehicle
tasks:
  - {kind: obstacle_avoidance, min_object_size_m: 0.08, range_m: 1}
  - {kind: segmentation, rate_hz: 2}
motion: brake
speed_mps: 0.5
acceleration_mps2: 0.5
max_power_watts: 8
max_cost_usd: 200
passive_cooling: true
ambient_c: 35
sources:
  default: "assumed: an 8 cm object at 1 m, at 0.5 m/s, in a sealed consumer product"
