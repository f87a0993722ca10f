id: visual_odometry
description: Stereo feature tracking and motion estimation.
sources:
  default: 'assumed: memory and threads are judgement'
  cpu: 'assumed: a sparse optical-flow front end, about 25 ms on a VGA pair at 1 GHz'
  cuda: fitted to the published timings in stage_times/measurements.csv
input_size:
- 720
- 1280
cpu:
  reference_ms: 75.0
  threads: 2
cuda:
  reference_ms: 10.6
  spread: 1.71
memory_mb: 150.0
