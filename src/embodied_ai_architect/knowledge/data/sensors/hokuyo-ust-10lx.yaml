id: hokuyo-ust-10lx
name: Hokuyo UST-10LX
aliases: [UST-10LX]
description: Planar lidar. Steps of 0.25 degrees.
kind: lidar_2d
hfov_deg: 270
range_m: 10
power_w: 3.6
mass_g: 130
sources:
  default: github.com/clearpathrobotics/cpr-documentation/docs_versioned_docs/version-ros2humble/robots/accessories/sensors/lidar_2d/hokuyo_ust10_lx.mdx (secondary)
