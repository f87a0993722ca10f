id: inspection
description: Finds defects on a surface.
stages:
  - {name: detect, model: yolov8s}
min_pixels_on_target: 8
least_useful_accuracy: 30
sources:
  default: "assumed: a defect must fill one cell of a detector's 8 px grid"
