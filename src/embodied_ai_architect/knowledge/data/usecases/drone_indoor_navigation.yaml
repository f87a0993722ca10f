id: drone_indoor_navigation
name: Drone navigation without GPS
aliases: [gps denied drone, drone indoor navigation, drone slam, drone visual odometry, drone vio]
description: >-
  A drone maps a building, mine or tunnel as it flies, and finds its way without satellite positioning.
keywords: [gps denied, gnss, underground, cave, exploration, localization, vio]
platform: drone
tasks:
  - {kind: slam}
  - {kind: depth_estimation}
sensors: [realsense-d435]
min_fps: 20
max_power_watts: 20
max_mass_g: 200
sources:
  default: "assumed: visual-inertial odometry usually runs at 20 Hz"
