id: humanoid_soccer
name: Humanoid robot soccer
aliases: [robot soccer, robot football, robocup]
description: >-
  A small humanoid follows the ball and finds the goal posts and other players on the pitch.
keywords: [ball, pitch, kick, goal, match, league]
platform: biped
tasks:
  - {kind: tracking, min_object_size_m: 0.14, range_m: 5}
motion: follow
speed_mps: 2
max_power_watts: 20
max_mass_g: 300
sources:
  default: "assumed: a 14 cm ball that rolls at 2 m/s"
