id: hospital_delivery_robot
name: Hospital delivery robot
aliases: [hospital robot, hotel delivery robot, restaurant robot, indoor delivery robot]
description: >-
  A service robot takes medicine, linen or meals along busy corridors, and gives way to people.
keywords: [ward, corridor, hotel, restaurant, waiter, pharmacy, crowd]
platform: amr
tasks:
  - {kind: obstacle_avoidance, min_object_size_m: 0.2, range_m: 3}
  - {kind: slam}
motion: brake
speed_mps: 1.3
acceleration_mps2: 0.5
max_power_watts: 25
vehicle_mass_kg: 12
payload_kg: 20
endurance_min: 240
sources:
  default: "assumed: a leg at 3 m, at 1.3 m/s, with braking that spills nothing"
  vehicle_mass_kg: &robot "clearpath-dingo-d: github.com/clearpathrobotics/cpr-documentation/docs_versioned_docs/version-ros2humble/robots/indoor_robots/dingo/user_manual_dingo.mdx"
  payload_kg: *robot
  endurance_min: *robot
