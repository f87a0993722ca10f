id: arm_planning
description: "One collision-free trajectory for a six- or seven-joint arm."
cuda: {reference_ms: 1900}
memory_mb: 1500
sources:
  default: "assumed: memory and threads are judgement"
