id: fall_detection
name: Fall detection
aliases: [elderly monitoring, patient monitoring]
description: >-
  A camera in a care home follows body posture and calls for help when someone falls, with no video leaving
  the room.
keywords: [elderly, senior, care, patient, skeleton, privacy]
platform: edge_camera
tasks:
  - {kind: pose_estimation, min_object_size_m: 0.5, range_m: 5}
min_fps: 10
max_power_watts: 10
passive_cooling: true
sources:
  default: "assumed: a fall takes about half a second, in which five frames are wanted"
