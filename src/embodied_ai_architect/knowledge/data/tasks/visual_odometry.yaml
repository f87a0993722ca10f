id: visual_odometry
description: Follows features from frame to frame to estimate the robot's own motion.
stages:
  - {name: odometry, algorithm: visual_odometry, input_size: [480, 640]}
per_camera: false
sources:
  default: "assumed: one VGA stereo pair"
