id: rpi-camera-3-wide
name: Raspberry Pi Camera Module 3 Wide
aliases: [Pi Camera 3 Wide, Camera Module 3 Wide]
description: Camera.
kind: camera
resolution: [1296, 2304]
hfov_deg: 102
vfov_deg: 67
rate_hz: 56
mass_g: 4
price_usd: 35
sources:
  default: github.com/raspberrypi/documentation/documentation/asciidoc/accessories/camera/camera_hardware.adoc (primary)
