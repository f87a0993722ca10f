id: video_recorder_analytics
name: Video recorder with analytics
aliases: [nvr analytics, frigate nvr, network video recorder]
description: >-
  One box finds people and vehicles in the streams of eight network cameras round a home or business.
keywords: [nvr, rtsp, ip cameras, multi-stream, frigate, cctv, channels]
platform: edge_camera
tasks:
  - {kind: object_detection, min_object_size_m: 0.5, range_m: 15}
cameras: 8
min_fps: 5
max_latency_ms: 500
max_power_watts: 30
sources:
  default: "assumed: five detections a second in each of eight streams; an alert may take half a second"
