id: drone_follow_me
name: Follow-me camera drone
aliases: [drone person tracking, drone following, drone target tracking, drone person following]
description: >-
  A camera drone keeps a moving person in the frame and films them.
keywords: [cinematography, sport, athlete, selfie, subject, gimbal, video]
platform: drone
tasks:
  - {kind: tracking, min_object_size_m: 0.5, range_m: 12}
motion: follow
speed_mps: 5
max_power_watts: 10
max_mass_g: 100
sources:
  default: "assumed: a runner or cyclist who crosses the view at 5 m/s"
