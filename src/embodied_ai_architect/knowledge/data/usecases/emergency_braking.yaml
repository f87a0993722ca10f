id: emergency_braking
name: Automatic emergency braking
aliases: [adas, forward collision warning, emergency braking]
description: >-
  A camera behind the windscreen of a car finds pedestrians and vehicles ahead, in time to brake in town
  traffic.
keywords: [automotive, aeb, driver assistance, road, cyclist, car]
platform: ground_vehicle
tasks:
  - {kind: obstacle_avoidance, min_object_size_m: 0.5, range_m: 20}
motion: brake
speed_mps: 14
acceleration_mps2: 6
max_power_watts: 20
ambient_c: 50
sources:
  default: "assumed: a pedestrian at 20 m, at 50 km/h on a dry road; no estimate replaces a certification"
