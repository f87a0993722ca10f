id: arm_planning
description: One collision-free trajectory for a six- or seven-joint arm.
sources:
  default: 'assumed: memory and threads are judgement'
  cuda: fitted to the published timings in stage_times/measurements.csv
cuda:
  reference_ms: 1940.0
  spread: 1.71
memory_mb: 1500.0
