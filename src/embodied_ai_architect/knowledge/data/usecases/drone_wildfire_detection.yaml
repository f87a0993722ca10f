id: drone_wildfire_detection
name: Drone wildfire detection
aliases: [wildfire detection, drone fire detection, drone smoke detection]
description: >-
  A drone patrols over woodland and reports the first plume of smoke or flame.
keywords: [forest fire, smoke, flames, burning, early warning, patrol]
platform: drone
tasks:
  - {kind: object_detection, min_object_size_m: 10, range_m: 500}
min_fps: 2
max_power_watts: 10
max_mass_g: 200
vehicle_mass_kg: 6.47
payload_kg: 2.73
battery_wh: 526.4
endurance_min: 55
sources:
  default: "assumed: a 10 m plume at 500 m changes slowly"
  vehicle_mass_kg: &robot "dji-matrice-350-rtk: the maker's figures, second-hand"
  payload_kg: *robot
  battery_wh: *robot
  endurance_min: *robot
