id: cobot_safety_monitoring
name: Cobot safety monitoring
aliases: [arm safety, workcell safety, speed and separation monitoring]
description: >-
  Cameras over a shared work cell find the limbs of workers, so that the arm slows or stops before it can
  touch them.
keywords: [collaborative, operator, separation distance, fenceless, protective stop]
platform: manipulator
tasks:
  - {kind: pose_estimation, min_object_size_m: 0.4, range_m: 3}
cameras: 2
min_fps: 30
max_latency_ms: 50
max_power_watts: 60
sources:
  default: "assumed: a worker who nears at 1.6 m/s; no estimate replaces a certified safety function"
