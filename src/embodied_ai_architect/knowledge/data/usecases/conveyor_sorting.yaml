id: conveyor_sorting
name: Conveyor sorting
aliases: [conveyor picking, waste sorting, recycling sorting]
description: >-
  A fast picker tracks items on a moving belt and sorts them by kind or material.
keywords: [recycling, rubbish, plastic, delta robot, belt, parcels]
platform: manipulator
tasks:
  - {kind: tracking, min_object_size_m: 0.05, range_m: 1}
motion: follow
speed_mps: 1
max_power_watts: 60
ambient_c: 40
sources:
  default: "assumed: a 5 cm item on a belt at 1 m/s"
