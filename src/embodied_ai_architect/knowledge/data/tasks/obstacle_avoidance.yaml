id: obstacle_avoidance
description: Finds obstacles and tracks them, for range and time to contact.
stages:
  - {name: detect, model: yolov8s}
  - {name: track, algorithm: tracking, after: detect}
min_pixels_on_target: 12
narrowest_lens_deg: 60
may_zoom: false
least_useful_accuracy: 25
sources:
  default: "assumed: an obstacle need only be noticed, which takes one and a half cells of a detector's 8 px grid; a narrower lens misses what comes from the side"
