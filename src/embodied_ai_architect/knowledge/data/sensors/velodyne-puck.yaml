id: velodyne-puck
name: Velodyne Puck
aliases: [VLP-16, Velodyne VLP-16]
description: 3D lidar. Steps of 0.4 by 2 degrees. The Lite model weighs 590 g.
kind: lidar_3d
hfov_deg: 360
vfov_deg: 30
range_m: 100
power_w: 8
mass_g: 830
sources:
  default: github.com/clearpathrobotics/cpr-documentation/docs_versioned_docs/version-ros2humble/robots/accessories/sensors/lidar_3d/velodyne_puck.mdx (secondary)
