id: people_counting
name: People counting
aliases: [footfall counting, occupancy counting, retail analytics, queue monitoring]
description: >-
  A ceiling camera counts the visitors who come in and go out at a door, and the length of queues.
keywords: [footfall, occupancy, shop, customers, entrance, retail]
platform: edge_camera
tasks:
  - {kind: tracking, min_object_size_m: 0.4, range_m: 4}
motion: follow
speed_mps: 1.4
max_power_watts: 8
max_cost_usd: 250
passive_cooling: true
sources:
  default: "assumed: a person 0.4 m across from above, walking at 1.4 m/s"
