id: pose_solving
description: "A pose from keypoints, by perspective-n-point."
cpu: {reference_ms: 1.0, threads: 1}
memory_mb: 1
sources:
  default: "assumed: memory and threads are judgement"
  cpu: "assumed: a few objects"
