id: fruit_harvesting
name: Fruit harvesting arm
aliases: [fruit picking, fruit harvesting, strawberry picking, apple picking]
description: >-
  An arm in an orchard or greenhouse finds ripe fruit among the leaves and measures how far away it is.
keywords: [orchard, greenhouse, ripeness, tomato, berry, agriculture]
platform: manipulator
tasks:
  - {kind: object_detection, min_object_size_m: 0.03, range_m: 0.8}
  - {kind: depth_estimation}
motion: follow
speed_mps: 0.15
max_power_watts: 40
ambient_c: 40
sources:
  default: "assumed: a 3 cm fruit at 0.8 m, swaying at 0.15 m/s"
