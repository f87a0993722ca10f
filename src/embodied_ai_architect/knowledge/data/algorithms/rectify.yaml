id: rectify
description: "Undistorting an image."
input_size: [720, 1280]
cpu: {reference_ms: 10, threads: 2}
cuda: {reference_ms: 1}
memory_mb: 8
sources:
  default: "assumed: memory and threads are judgement"
