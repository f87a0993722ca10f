id: lidar_localization
description: "Finding the robot in an occupancy grid from one flat scan, with no prior."
cuda: {reference_ms: 200}
memory_mb: 200
sources:
  default: "assumed: memory and threads are judgement"
