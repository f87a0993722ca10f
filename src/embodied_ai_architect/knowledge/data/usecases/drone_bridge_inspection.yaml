id: drone_bridge_inspection
name: Drone bridge inspection
aliases: [bridge inspection, concrete crack inspection, facade inspection]
description: >-
  A drone holds its place under a bridge deck or by a facade, without satellite positioning, and finds cracks,
  spalling and rust.
keywords: [concrete, steel, infrastructure, building, structure, corrosion, civil engineering]
platform: drone
tasks:
  - {kind: inspection, min_object_size_m: 0.01, range_m: 2}
  - {kind: visual_odometry}
hfov_deg: 20
motion: pass
speed_mps: 1
view_m: 0.7
max_power_watts: 20
max_mass_g: 200
vehicle_mass_kg: 3.77
payload_kg: 0.228
battery_wh: 263.2
endurance_min: 41
sources:
  default: "assumed: a 1 cm defect, from a stand-off of 2 m, with 0.7 m of surface in view"
  vehicle_mass_kg: &robot "dji-matrice-30: https://dronespec.dronedesk.io/part2toword?id=27"
  payload_kg: *robot
  battery_wh: *robot
  endurance_min: *robot
