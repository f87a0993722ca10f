id: landing_zone_detection
description: Segments the ground below and picks a clear patch.
stages:
  - {name: segment_ground, model: lraspp_mobilenet_v3_large, rate_hz: 5}
  - {name: pick_zone, algorithm: region_selection, rate_hz: 5, after: segment_ground}
per_camera: false
min_pixels_on_target: 16
narrowest_lens_deg: 60
may_zoom: false
least_useful_accuracy: 45
sources:
  default: "assumed: a descent is slow, so 5 Hz from one downward camera is enough"
