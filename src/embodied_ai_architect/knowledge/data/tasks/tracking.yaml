id: tracking
description: Detects objects and follows each from frame to frame.
stages:
  - {name: detect, model: yolov8s}
  - {name: track, algorithm: tracking, after: detect}
min_pixels_on_target: 16
least_useful_accuracy: 25
sources:
  default: "assumed: as for object detection"
