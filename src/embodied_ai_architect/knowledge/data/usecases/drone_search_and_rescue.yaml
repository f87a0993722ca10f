id: drone_search_and_rescue
name: Drone search and rescue
aliases: [search and rescue, drone missing person search]
description: >-
  A drone sweeps mountains, woods or water from above and spots lost or injured people.
keywords: [sar, missing, survivor, casualty, disaster, emergency, thermal]
platform: drone
tasks:
  - {kind: object_detection, min_object_size_m: 0.5, range_m: 40}
hfov_deg: 25
motion: pass
speed_mps: 10
view_m: 10
sightings: 5
max_power_watts: 15
max_mass_g: 200
vehicle_mass_kg: 3.77
payload_kg: 0.228
battery_wh: 263.2
endurance_min: 41
sources:
  default: "assumed: a person is 0.5 m across from above, at a height of 40 m"
  vehicle_mass_kg: &robot "dji-matrice-30: https://dronespec.dronedesk.io/part2toword?id=27"
  payload_kg: *robot
  battery_wh: *robot
  endurance_min: *robot
