id: quadruped_plant_inspection
name: Quadruped plant inspection
aliases: [quadruped inspection, gauge reading, refinery inspection]
description: >-
  A legged robot walks its rounds in a refinery or substation, reads gauges and looks for leaks.
keywords: [industrial, oil and gas, dial, meter, valve, pipes, routine rounds]
platform: quadruped
tasks:
  - {kind: inspection, min_object_size_m: 0.02, range_m: 2}
  - {kind: slam, rate_hz: 10}
sensors: [velodyne-puck]
motion: pass
speed_mps: 1
view_m: 1
max_power_watts: 50
ambient_c: 40
vehicle_mass_kg: 32.5
payload_kg: 14
battery_wh: 605
endurance_min: 90
sources:
  default: "assumed: a 2 cm mark at 2 m, passed at walking pace"
  vehicle_mass_kg: &robot "boston-dynamics-spot: github.com/boston-dynamics/spot-sdk/docs/concepts/about_spot.md"
  payload_kg: *robot
  battery_wh: *robot
  endurance_min: *robot
