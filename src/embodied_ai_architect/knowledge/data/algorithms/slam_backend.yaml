id: slam_backend
description: "Bundle adjustment and loop closure for one keyframe."
cpu: {reference_ms: 400, threads: 1}
memory_mb: 600
sources:
  default: "assumed: memory and threads are judgement"
  cpu: "assumed: a building-sized map"
