id: drone_wind_turbine_inspection
name: Drone wind turbine inspection
aliases: [wind turbine inspection, turbine blade inspection]
description: >-
  A drone moves slowly along each rotor blade of a stopped turbine and finds cracks, erosion and lightning
  damage.
keywords: [wind farm, offshore, blades, leading edge, renewable energy]
platform: drone
tasks:
  - {kind: inspection, min_object_size_m: 0.02, range_m: 6}
  - {kind: visual_odometry}
hfov_deg: 15
motion: pass
speed_mps: 1.5
view_m: 1.5
max_power_watts: 25
max_mass_g: 400
vehicle_mass_kg: 6.47
payload_kg: 2.73
battery_wh: 526.4
endurance_min: 55
sources:
  default: "assumed: a 2 cm defect, from a stand-off of 6 m, with 1.5 m of blade in view"
  vehicle_mass_kg: &robot "dji-matrice-350-rtk: the maker's figures, second-hand"
  payload_kg: *robot
  battery_wh: *robot
  endurance_min: *robot
