id: fish_farm_monitoring
name: Fish farm monitoring
aliases: [fish counting, aquaculture monitoring, fish farm]
description: >-
  A stereo camera in a net pen counts fish, measures their size and looks for lice.
keywords: [aquaculture, salmon, biomass, cage, feeding, parasites]
platform: marine
tasks:
  - {kind: tracking, min_object_size_m: 0.12, range_m: 2}
  - {kind: depth_estimation}
motion: follow
speed_mps: 0.6
max_power_watts: 25
passive_cooling: true
ambient_c: 20
sources:
  default: "assumed: a fish 12 cm deep that swims past at 0.6 m/s"
