id: satellite_cloud_screening
name: Satellite cloud screening
aliases: [cubesat cloud detection, satellite image filtering, onboard earth observation]
description: >-
  A small satellite segments the cloud in its images in orbit, and sends down only the clear ones.
keywords: [cubesat, space, earth observation, downlink, remote sensing]
platform: other
tasks:
  - {kind: segmentation}
min_fps: 1
max_power_watts: 5
max_mass_g: 150
sources:
  default: "assumed: one tile a second, on the power budget of a CubeSat"
