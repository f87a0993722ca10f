id: stereo
description: "Disparity of a rectified pair: block matching on a CPU, semi-global matching on a GPU."
input_size: [540, 960]
cpu: {reference_ms: 30, threads: 2}
cuda: {reference_ms: 20}
memory_mb: 60
sources:
  default: "assumed: memory and threads are judgement"
