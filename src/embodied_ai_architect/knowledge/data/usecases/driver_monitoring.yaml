id: driver_monitoring
name: Driver monitoring
aliases: [drowsiness detection, driver attention]
description: >-
  A camera on the dashboard watches the head and eyes of a driver for drowsiness and distraction.
keywords: [dms, fatigue, cabin, gaze, fleet, dashcam]
platform: edge_camera
tasks:
  - {kind: pose_estimation, min_object_size_m: 0.15, range_m: 0.8}
min_fps: 15
max_power_watts: 8
passive_cooling: true
ambient_c: 45
sources:
  default: "assumed: a long blink must span several frames; a cabin gets hot"
