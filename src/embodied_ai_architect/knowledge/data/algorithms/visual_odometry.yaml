id: visual_odometry
description: "Stereo feature tracking and motion estimation."
input_size: [720, 1280]
cpu: {reference_ms: 75, threads: 2}
cuda: {reference_ms: 10}
memory_mb: 150
sources:
  default: "assumed: memory and threads are judgement"
  cpu: "assumed: a sparse optical-flow front end, about 25 ms on a VGA pair at 1 GHz"
