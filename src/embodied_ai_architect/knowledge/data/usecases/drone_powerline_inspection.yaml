id: drone_powerline_inspection
name: Drone power line inspection
aliases: [powerline inspection, pylon inspection, insulator inspection]
description: >-
  A drone flies along overhead lines and finds damaged insulators, frayed conductors and corroded fittings on
  the pylons.
keywords: [electricity grid, utility, high voltage, tower, cable, wire]
platform: drone
tasks:
  - {kind: inspection, min_object_size_m: 0.05, range_m: 10}
hfov_deg: 20
motion: pass
speed_mps: 5
view_m: 3.5
max_power_watts: 20
max_mass_g: 300
vehicle_mass_kg: 6.47
payload_kg: 2.73
battery_wh: 526.4
endurance_min: 55
sources:
  default: "assumed: a 5 cm fault, from a stand-off of 10 m, through a long lens that sees 3.5 m of line"
  vehicle_mass_kg: &robot "dji-matrice-350-rtk: the maker's figures, second-hand"
  payload_kg: *robot
  battery_wh: *robot
  endurance_min: *robot
