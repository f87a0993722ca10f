id: perimeter_security
name: Perimeter security camera
aliases: [perimeter security, intrusion detection, intruder detection]
description: >-
  A fixed outdoor camera finds people who near a fence, follows them and raises an alarm.
keywords: [cctv, trespasser, fence, alarm, burglar, poe]
platform: edge_camera
tasks:
  - {kind: tracking, min_object_size_m: 0.5, range_m: 30}
hfov_deg: 35
motion: follow
speed_mps: 2
max_power_watts: 10
passive_cooling: true
ambient_c: 40
sources:
  default: "assumed: a person who crosses the view at 2 m/s; a sealed housing on power over Ethernet"
