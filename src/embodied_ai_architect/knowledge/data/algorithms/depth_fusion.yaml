id: depth_fusion
description: Fusing one depth image into 5 cm voxels.
sources:
  default: 'assumed: memory and threads are judgement'
  cpu: "assumed: a CPU voxel library, about ten times the GPU's time"
  cuda: fitted to the published timings in stage_times/measurements.csv
cpu:
  reference_ms: 25.0
  threads: 2
cuda:
  reference_ms: 2.2
  spread: 1.71
memory_mb: 300.0
