id: realsense-d435
name: Intel RealSense D435
aliases: [D435, RealSense]
description: Stereo depth camera. The power is its maximum. Another source gives 87 by 58 degrees for the depth image.
kind: depth
hfov_deg: 69
vfov_deg: 42
range_m: 3
power_w: 3.5
mass_g: 75
sources:
  default: github.com/clearpathrobotics/cpr-documentation/docs_versioned_docs/version-ros2humble/robots/accessories/sensors/cameras/realsense_d435.mdx (secondary)
