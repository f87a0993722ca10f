id: smart_doorbell
name: Smart doorbell
aliases: [video doorbell, doorbell]
description: >-
  A low-power camera at the front door notices visitors and parcels.
keywords: [porch, home, visitor, package, consumer, battery]
platform: edge_camera
tasks:
  - {kind: object_detection, min_object_size_m: 0.3, range_m: 4}
motion: pass
speed_mps: 1.4
view_m: 2
max_power_watts: 3
max_cost_usd: 100
passive_cooling: true
sources:
  default: "assumed: a caller who is in view for 2 m at walking pace, and a consumer product"
