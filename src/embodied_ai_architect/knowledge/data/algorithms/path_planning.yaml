id: path_planning
description: One step of sampling model-predictive control (MPPI) with 2,048 
  samples.
sources:
  default: 'assumed: memory and threads are judgement'
  cuda: fitted to the published timings in stage_times/measurements.csv
  cpu: fitted to the published timings in stage_times/measurements.csv
cpu:
  reference_ms: 63.7
  spread: 1.71
cuda:
  reference_ms: 2.3
  spread: 1.71
memory_mb: 60.0
