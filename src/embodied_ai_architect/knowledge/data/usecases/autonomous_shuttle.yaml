id: autonomous_shuttle
name: Autonomous shuttle
aliases: [self driving shuttle, self driving car, autonomous driving]
description: >-
  A slow driverless bus carries passengers round a campus, with cameras on every side and a lidar to localize.
keywords: [self-driving, robotaxi, surround view, public transport, airport]
platform: ground_vehicle
tasks:
  - {kind: obstacle_avoidance, min_object_size_m: 0.5, range_m: 20}
  - {kind: slam}
sensors: [ouster-os1]
cameras: 6
motion: brake
speed_mps: 7
acceleration_mps2: 1.5
max_power_watts: 150
sources:
  default: "assumed: a person at 20 m, at 25 km/h, with braking that standing passengers can bear"
