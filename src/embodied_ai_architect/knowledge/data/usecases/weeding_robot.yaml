id: weeding_robot
name: Weeding robot
aliases: [weed detection, spot spraying, weed spraying]
description: >-
  A field robot tells weeds from crop plants below it, in time to hoe, spray or burn each one.
keywords: [agriculture, herbicide, rows, seedling, nozzle, laser, farm]
platform: ground_vehicle
tasks:
  - {kind: object_detection, min_object_size_m: 0.02, range_m: 0.6}
cameras: 2
motion: pass
speed_mps: 1
view_m: 0.3
max_power_watts: 60
ambient_c: 40
vehicle_mass_kg: 50
payload_kg: 75
battery_wh: 480
endurance_min: 180
sources:
  default: "assumed: a 2 cm seedling, in view for 30 cm at 1 m/s"
  vehicle_mass_kg: &robot "clearpath-husky: github.com/clearpathrobotics/cpr-documentation/docs_versioned_docs/version-ros2humble/robots/outdoor_robots/husky/user_manual_husky.mdx"
  payload_kg: *robot
  battery_wh: *robot
  endurance_min: *robot
