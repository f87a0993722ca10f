id: sick-lms111
name: SICK LMS111
aliases: [LMS111]
description: Planar lidar. Steps of 0.25 degrees.
kind: lidar_2d
hfov_deg: 270
range_m: 20
power_w: 8
mass_g: 1100
sources:
  default: github.com/clearpathrobotics/cpr-documentation/docs_versioned_docs/version-ros2humble/robots/accessories/sensors/lidar_2d/sick_lms111.mdx (secondary)
