id: terrain_mapping
description: Fuses depth into a map of the ground, with the distance to the nearest surface.
stages:
  - {name: rectify, algorithm: rectify, input_size: [480, 1280]}  # both images of the pair
  - {name: stereo, algorithm: stereo, input_size: [480, 640], after: rectify}
  - {name: fuse, algorithm: depth_fusion, after: stereo}
  - {name: distance_field, algorithm: distance_field, rate_hz: 5, background: true}
with_sensor:
  depth:
    - {name: fuse, algorithm: depth_fusion}
    - {name: distance_field, algorithm: distance_field, rate_hz: 5, background: true}
per_camera: false
sources:
  default: "assumed: one VGA stereo pair, or a depth camera that matches its own images"
