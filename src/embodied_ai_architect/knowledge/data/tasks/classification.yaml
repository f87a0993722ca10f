id: classification
description: Names what the whole frame shows.
stages:
  - {name: classify, model: resnet50}
min_pixels_on_target: 32
least_useful_accuracy: 60
sources:
  default: "assumed: the object must fill one cell of the last 32 px grid"
