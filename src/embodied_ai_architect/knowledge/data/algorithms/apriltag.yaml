id: apriltag
description: "Finding fiducial markers."
input_size: [720, 1280]
cpu: {reference_ms: 40, threads: 1}
cuda: {reference_ms: 15}
memory_mb: 20
sources:
  default: "assumed: memory and threads are judgement"
