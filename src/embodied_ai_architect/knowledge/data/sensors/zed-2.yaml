id: zed-2
name: Stereolabs ZED 2
description: Stereo depth camera.
kind: depth
hfov_deg: 110
vfov_deg: 70
range_m: 20
power_w: 1.9
mass_g: 166
sources:
  default: github.com/clearpathrobotics/cpr-documentation/docs_versioned_docs/version-ros2humble/robots/accessories/sensors/cameras/stereolabs_zed_2.mdx (secondary)
