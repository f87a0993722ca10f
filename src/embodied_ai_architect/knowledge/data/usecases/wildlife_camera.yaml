id: wildlife_camera
name: Wildlife camera trap
aliases: [wildlife camera, camera trap, trail camera, bird feeder camera]
description: >-
  A camera on a battery or a solar panel names the species of each animal that passes.
keywords: [animals, birds, conservation, species, off grid, ecology]
platform: edge_camera
tasks:
  - {kind: classification, min_object_size_m: 0.5, range_m: 4}
motion: pass
speed_mps: 1
view_m: 3
max_power_watts: 3
max_cost_usd: 150
passive_cooling: true
sources:
  default: "assumed: an animal that is in view for 3 m at 1 m/s, and a small solar panel"
