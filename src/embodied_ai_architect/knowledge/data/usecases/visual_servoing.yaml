id: visual_servoing
name: Visual servoing for assembly
aliases: [visual servoing, arm assembly, peg insertion]
description: >-
  A camera on the wrist guides the arm continuously as it lines up and inserts a connector, peg or screw.
keywords: [eye in hand, alignment, precision, closed loop, insertion, plug]
platform: manipulator
tasks:
  - {kind: pose_estimation, min_object_size_m: 0.01, range_m: 0.15}
sensors: [rpi-global-shutter-imx296]
motion: follow
speed_mps: 0.25
max_power_watts: 40
sources:
  default: "assumed: a 1 cm feature at 15 cm, neared at 0.25 m/s"
