id: boat_collision_avoidance
name: Boat collision avoidance
aliases: [boat obstacle avoidance, boat navigation, maritime lookout, obstacle avoidance]
description: >-
  An unmanned boat keeps a lookout for other craft, buoys and floating debris, early enough to alter course.
keywords: [maritime, sea, harbour, colregs, surface, buoy]
platform: marine
tasks:
  - {kind: obstacle_avoidance, min_object_size_m: 1.5, range_m: 60}
cameras: 3
motion: brake
speed_mps: 5
acceleration_mps2: 0.25
max_power_watts: 40
sources:
  default: "assumed: a 1.5 m buoy at 60 m, at 10 knots, with the slow stop of a hull"
