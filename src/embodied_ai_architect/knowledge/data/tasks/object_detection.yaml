id: object_detection
description: Finds and names objects.
stages:
  - {name: detect, model: yolov8s}
min_pixels_on_target: 16
least_useful_accuracy: 25
sources:
  default: "assumed: naming an object takes two cells of a detector's 8 px grid"
