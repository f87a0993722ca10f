id: sidewalk_delivery_robot
name: Sidewalk delivery robot
aliases: [sidewalk robot, pavement delivery robot, last mile delivery robot]
description: >-
  A small wheeled robot takes food and groceries along pavements, keeps to the path and stops for pedestrians.
keywords: [last mile, kerb, curb, crossing, takeaway, urban]
platform: ground_vehicle
tasks:
  - {kind: obstacle_avoidance, min_object_size_m: 0.15, range_m: 4}
  - {kind: segmentation, rate_hz: 5}
cameras: 3
motion: brake
speed_mps: 2
acceleration_mps2: 1
max_power_watts: 40
payload_kg: 20
battery_wh: 270
endurance_min: 120
sources:
  default: "assumed: a 15 cm obstacle at 4 m, at 2 m/s"
  payload_kg: &robot "clearpath-jackal: github.com/clearpathrobotics/cpr-documentation/docs_versioned_docs/version-ros2humble/robots/outdoor_robots/jackal/user_manual_jackal.mdx"
  battery_wh: *robot
  endurance_min: *robot
