id: drone_crop_monitoring
name: Drone crop monitoring
aliases: [crop monitoring, crop scouting, drone agriculture, drone field mapping]
description: >-
  A drone surveys farmland and maps weeds, disease and water stress in the crop.
keywords: [agriculture, farm, field, plant health, ndvi, vineyard, survey]
platform: drone
tasks:
  - {kind: segmentation, min_object_size_m: 0.3, range_m: 20}
motion: pass
speed_mps: 8
view_m: 10
max_power_watts: 10
max_mass_g: 150
vehicle_mass_kg: 3.77
payload_kg: 0.228
battery_wh: 263.2
endurance_min: 41
sources:
  default: "assumed: a 30 cm patch, from a height of 20 m"
  vehicle_mass_kg: &robot "dji-matrice-30: https://dronespec.dronedesk.io/part2toword?id=27"
  payload_kg: *robot
  battery_wh: *robot
  endurance_min: *robot
