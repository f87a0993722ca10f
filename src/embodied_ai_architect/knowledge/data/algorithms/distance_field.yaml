id: distance_field
description: Updating the distance to the nearest surface, on 5 cm voxels.
sources:
  default: 'assumed: memory and threads are judgement'
  cpu: "assumed: a CPU voxel library, about ten times the GPU's time"
  cuda: fitted to the published timings in stage_times/measurements.csv
cpu:
  reference_ms: 80.0
cuda:
  reference_ms: 6.58
  spread: 1.71
memory_mb: 100.0
