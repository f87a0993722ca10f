id: ouster-os0
name: Ouster OS0
aliases: [OS0]
description: 3D lidar. Steps of 0.18 to 0.7 degrees. The range is for 10% reflectivity, and 45 m for 80%.
kind: lidar_3d
hfov_deg: 360
vfov_deg: 90
range_m: 15
power_w: 17
mass_g: 447
sources:
  default: github.com/clearpathrobotics/cpr-documentation/docs_versioned_docs/version-ros2humble/robots/accessories/sensors/lidar_3d/ouster.mdx (secondary)
