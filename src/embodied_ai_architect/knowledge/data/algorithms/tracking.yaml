id: tracking
description: "Matching detections to tracks, with a Kalman filter for each."
cpu: {reference_ms: 1.0, threads: 1}
memory_mb: 1
sources:
  default: "assumed: memory and threads are judgement"
  cpu: "assumed: a few dozen tracks"
