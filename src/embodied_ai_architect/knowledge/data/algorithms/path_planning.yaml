id: path_planning
description: "One step of sampling model-predictive control (MPPI) with 2,048 samples."
cpu: {reference_ms: 60, threads: 1}
cuda: {reference_ms: 2}
memory_mb: 60
sources:
  default: "assumed: memory and threads are judgement"
