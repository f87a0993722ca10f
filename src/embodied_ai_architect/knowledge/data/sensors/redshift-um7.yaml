id: redshift-um7
name: Redshift Labs UM7
aliases: [UM7]
description: Inertial measurement unit.
kind: imu
power_w: 0.25
mass_g: 11
sources:
  default: github.com/clearpathrobotics/cpr-documentation/docs_versioned_docs/version-ros2humble/robots/accessories/sensors/imu/redshift_labs_um7.mdx (secondary)
