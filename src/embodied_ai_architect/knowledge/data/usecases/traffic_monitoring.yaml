id: traffic_monitoring
name: Traffic monitoring
aliases: [traffic counting, vehicle counting, traffic camera analytics]
description: >-
  A camera over a road junction counts and tracks cars, lorries and bicycles, and measures their flow.
keywords: [intersection, highway, congestion, smart city, trucks, roadside]
platform: edge_camera
tasks:
  - {kind: tracking, min_object_size_m: 1.8, range_m: 50}
motion: follow
speed_mps: 14
max_power_watts: 15
passive_cooling: true
ambient_c: 40
sources:
  default: "assumed: a car 1.8 m wide at 50 km/h, seen from a sealed housing on a pole"
