id: drone_racing
name: Autonomous drone racing
aliases: [drone racing, fpv racing, racing gate detection]
description: >-
  A small, agile quadcopter finds the corners of each gate on a race track and estimates its own motion at
  high speed.
keywords: [fpv, agile, aggressive flight, gates, lap time, competition]
platform: drone
tasks:
  - {kind: object_detection, min_object_size_m: 1.4, range_m: 12}
  - {kind: visual_odometry}
sensors: [rpi-global-shutter-imx296]
motion: swerve
speed_mps: 20
acceleration_mps2: 30
max_power_watts: 25
max_mass_g: 150
sources:
  default: "assumed: a 1.4 m gate, approached at 20 m/s by an airframe that can turn at 3 g"
