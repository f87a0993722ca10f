id: drone_solar_inspection
name: Drone solar farm inspection
aliases: [solar panel inspection, solar farm inspection, pv inspection]
description: >-
  A drone flies over rows of photovoltaic panels and finds hot spots, cracked cells and soiling.
keywords: [photovoltaic, thermal, infrared, modules, array, renewable energy]
platform: drone
tasks:
  - {kind: inspection, min_object_size_m: 0.16, range_m: 20}
hfov_deg: 30
motion: pass
speed_mps: 6
view_m: 6
max_power_watts: 15
max_mass_g: 200
vehicle_mass_kg: 3.77
payload_kg: 0.228
battery_wh: 263.2
endurance_min: 41
sources:
  default: "assumed: one 16 cm cell, from a height of 20 m"
  vehicle_mass_kg: &robot "dji-matrice-30: https://dronespec.dronedesk.io/part2toword?id=27"
  payload_kg: *robot
  battery_wh: *robot
  endurance_min: *robot
