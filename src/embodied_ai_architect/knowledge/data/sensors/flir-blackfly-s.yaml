id: flir-blackfly-s
name: FLIR Blackfly S
aliases: [Blackfly, Blackfly S]
description: Camera. Models span 0.4 to 24.5 megapixels and 15 to 552 fps.
kind: camera
power_w: 4.2
mass_g: 53
sources:
  default: github.com/clearpathrobotics/cpr-documentation/docs_versioned_docs/version-ros2humble/robots/accessories/sensors/cameras/flir_blackfly_s.mdx (secondary)
