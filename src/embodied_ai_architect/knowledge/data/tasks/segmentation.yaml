id: segmentation
description: Labels every pixel.
stages:
  - {name: segment, model: lraspp_mobilenet_v3_large}
min_pixels_on_target: 8
least_useful_accuracy: 45
sources:
  default: "assumed: the network's finest features are at a stride of 8 px"
