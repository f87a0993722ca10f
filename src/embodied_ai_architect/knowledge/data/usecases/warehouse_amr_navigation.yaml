id: warehouse_amr_navigation
name: Warehouse robot navigation
aliases: [warehouse amr, warehouse robot, amr navigation, amr obstacle avoidance, obstacle avoidance]
description: >-
  A mobile robot carries goods along warehouse aisles, localizes on its map, and stops for workers and dropped
  boxes.
keywords: [logistics, fulfilment, shelves, racks, intralogistics, factory floor, transport]
platform: amr
tasks:
  - {kind: obstacle_avoidance, min_object_size_m: 0.15, range_m: 5}
  - {kind: slam}
cameras: 2
motion: brake
speed_mps: 2
acceleration_mps2: 0.5
max_power_watts: 40
vehicle_mass_kg: 114
endurance_min: 180
sources:
  default: "assumed: a 15 cm box at 5 m, at 2 m/s, with braking that keeps the load in place"
  vehicle_mass_kg: &robot "clearpath-boxer: github.com/clearpathrobotics/cpr-documentation/docs_versioned_docs/version-ros2humble/robots/indoor_robots/boxer/user_manual_boxer.mdx"
  endurance_min: *robot
