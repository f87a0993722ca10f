id: apriltag
description: Finding fiducial markers.
sources:
  default: 'assumed: memory and threads are judgement'
  cpu: fitted to the published timings in stage_times/measurements.csv
  cuda: fitted to the published timings in stage_times/measurements.csv
input_size:
- 720
- 1280
cpu:
  reference_ms: 39.2
  spread: 1.71
cuda:
  reference_ms: 17.2
  spread: 1.71
memory_mb: 20.0
