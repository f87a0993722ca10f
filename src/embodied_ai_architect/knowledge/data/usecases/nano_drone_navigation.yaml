id: nano_drone_navigation
name: Nano drone navigation
aliases: [nano drone, crazyflie navigation, palm size drone]
description: >-
  A palm-sized drone classifies the way ahead as free or blocked, within a watt and a few grams.
keywords: [tiny, micro, swarm, microcontroller, tinyml, ultra low power]
platform: drone
tasks:
  - {kind: classification, min_object_size_m: 0.5, range_m: 2, model: mobilenet_v2, input_size: [128, 128]}
sensors: [himax-hm01b0]
motion: brake
speed_mps: 1
acceleration_mps2: 2
max_power_watts: 1
max_mass_g: 15
vehicle_mass_kg: 0.029
payload_kg: 0.015
endurance_min: 7
sources:
  default: "assumed: a blocked corridor at 2 m, at walking pace; the rotors draw about 8 W"
  vehicle_mass_kg: &robot "crazyflie-2.1: github.com/bitcraze/hardware/src/products/crazyflie-2_1/datasheet/index.md"
  payload_kg: *robot
  endurance_min: *robot
