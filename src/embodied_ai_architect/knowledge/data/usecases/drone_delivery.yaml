id: drone_delivery
name: Drone parcel delivery
aliases: [delivery drone, drone package delivery]
description: >-
  A cargo drone carries parcels over a suburb, avoids cranes, trees and masts, and checks that the drop-off
  spot is clear.
keywords: [package, courier, last mile, logistics, medical supplies, bvlos]
platform: drone
tasks:
  - {kind: obstacle_avoidance, min_object_size_m: 1, range_m: 40}
  - {kind: landing_zone_detection}
motion: brake
speed_mps: 15
acceleration_mps2: 4
max_power_watts: 25
max_mass_g: 400
vehicle_mass_kg: 6.47
payload_kg: 2.73
battery_wh: 526.4
endurance_min: 55
sources:
  default: "assumed: a 1 m obstacle at a cruising speed of 15 m/s, with gentle braking under load"
  vehicle_mass_kg: &robot "dji-matrice-350-rtk: the maker's figures, second-hand"
  payload_kg: *robot
  battery_wh: *robot
  endurance_min: *robot
