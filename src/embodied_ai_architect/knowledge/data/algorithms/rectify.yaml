id: rectify
description: Undistorting an image.
sources:
  default: 'assumed: memory and threads are judgement'
  cpu: fitted to the published timings in stage_times/measurements.csv
  cuda: fitted to the published timings in stage_times/measurements.csv
input_size:
- 720
- 1280
cpu:
  reference_ms: 12.3
  spread: 1.71
  threads: 2
cuda:
  reference_ms: 2.2
  spread: 1.71
memory_mb: 8.0
