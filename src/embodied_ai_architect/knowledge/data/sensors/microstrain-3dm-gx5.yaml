id: microstrain-3dm-gx5
name: MicroStrain 3DM-GX5
aliases: [3DM-GX5]
description: Inertial measurement unit. The figures are the highest in its family.
kind: imu
power_w: 0.8
mass_g: 20
sources:
  default: github.com/clearpathrobotics/cpr-documentation/docs_versioned_docs/version-ros2humble/robots/accessories/sensors/imu/microstrain_3dm_gx5.mdx (secondary)
