id: depth_fusion
description: "Fusing one depth image into 5 cm voxels."
cpu: {reference_ms: 25, threads: 2}
cuda: {reference_ms: 2}
memory_mb: 300
sources:
  default: "assumed: memory and threads are judgement"
  cpu: "assumed: a CPU voxel library, about ten times the GPU's time"
