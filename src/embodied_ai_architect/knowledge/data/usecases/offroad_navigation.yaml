id: offroad_navigation
name: Off-road navigation
aliases: [offroad rover, off road rover, rover navigation, rover obstacle avoidance, obstacle avoidance]
description: >-
  An unmanned vehicle crosses open country, judges which ground will bear it, and avoids rocks and ditches.
keywords: [traversability, rough terrain, trail, mining, planetary, unstructured]
platform: ground_vehicle
tasks:
  - {kind: obstacle_avoidance, min_object_size_m: 0.3, range_m: 12}
  - {kind: terrain_mapping}
motion: brake
speed_mps: 5
acceleration_mps2: 1.5
max_power_watts: 80
ambient_c: 40
vehicle_mass_kg: 280
payload_kg: 272
battery_wh: 5040
endurance_min: 150
sources:
  default: "assumed: a 30 cm rock at 12 m, at 5 m/s"
  vehicle_mass_kg: &robot "clearpath-warthog: github.com/clearpathrobotics/cpr-documentation/docs_versioned_docs/version-ros2humble/robots/outdoor_robots/warthog/user_manual_warthog.mdx"
  payload_kg: *robot
  battery_wh: *robot
  endurance_min: *robot
