id: drone_precision_landing
name: Drone precision landing
aliases: [drone landing, landing zone detection, landing pad detection, precision landing]
description: >-
  A descending drone looks down, picks a flat, clear patch or its pad, and breaks off if something is in the
  way.
keywords: [touchdown, descent, pad, dock, safe site, emergency]
platform: drone
tasks:
  - {kind: landing_zone_detection, min_object_size_m: 1, range_m: 8}
motion: brake
speed_mps: 2
acceleration_mps2: 2
max_power_watts: 10
max_mass_g: 150
vehicle_mass_kg: 3.77
payload_kg: 0.228
battery_wh: 263.2
endurance_min: 41
sources:
  default: "assumed: a 1 m obstruction, seen in the last 8 m of a descent at 2 m/s"
  vehicle_mass_kg: &robot "dji-matrice-30: https://dronespec.dronedesk.io/part2toword?id=27"
  payload_kg: *robot
  battery_wh: *robot
  endurance_min: *robot
