id: lidar_localization
description: Finding the robot in an occupancy grid from one flat scan, with no 
  prior.
sources:
  default: 'assumed: memory and threads are judgement'
  cuda: fitted to the published timings in stage_times/measurements.csv
cuda:
  reference_ms: 227.0
  spread: 1.71
memory_mb: 200.0
