id: stereo
description: 'Disparity of a rectified pair: block matching on a CPU, semi-global
  matching on a GPU.'
sources:
  default: 'assumed: memory and threads are judgement'
  cuda: fitted to the published timings in stage_times/measurements.csv
  cpu: fitted to the published timings in stage_times/measurements.csv
input_size:
- 540
- 960
cpu:
  reference_ms: 31.7
  spread: 1.71
  threads: 2
cuda:
  reference_ms: 26.1
  spread: 1.71
memory_mb: 60.0
