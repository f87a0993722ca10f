id: autonomous_tractor
name: Autonomous tractor
aliases: [tractor obstacle avoidance, tractor guidance, crop row following]
description: >-
  A driverless tractor follows the crop rows and stops for people, animals and machines in the field.
keywords: [agriculture, farm, harvester, plough, headland, implement]
platform: ground_vehicle
tasks:
  - {kind: obstacle_avoidance, min_object_size_m: 0.5, range_m: 15}
  - {kind: segmentation, rate_hz: 5}
cameras: 4
motion: brake
speed_mps: 4
acceleration_mps2: 0.8
max_power_watts: 100
ambient_c: 45
sources:
  default: "assumed: a person at 15 m, at 4 m/s, with weak braking on soil"
