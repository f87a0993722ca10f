id: distance_field
description: "Updating the distance to the nearest surface, on 5 cm voxels."
cpu: {reference_ms: 80, threads: 1}
cuda: {reference_ms: 6}
memory_mb: 100
sources:
  default: "assumed: memory and threads are judgement"
  cpu: "assumed: a CPU voxel library, about ten times the GPU's time"
