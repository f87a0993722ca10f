id: depth_estimation
description: Depth from a rectified stereo pair. With a pinned model, from that network instead.
stages:
  - {name: rectify, algorithm: rectify, input_size: [480, 1280]}  # both images of the pair
  - {name: stereo, algorithm: stereo, input_size: [480, 640], after: rectify}
per_camera: false
sources:
  default: "assumed: one VGA stereo pair"
