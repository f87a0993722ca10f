id: rpi-camera-3-imx708
name: Raspberry Pi Camera Module 3
aliases: [IMX708, Pi Camera 3, Pi Camera Module 3, Camera Module 3, Pi Camera]
description: Camera. Stills reach 4608x2592.
kind: camera
resolution: [1296, 2304]
hfov_deg: 66
vfov_deg: 41
rate_hz: 56
mass_g: 4
price_usd: 25
sources:
  default: github.com/raspberrypi/documentation/documentation/asciidoc/accessories/camera/camera_hardware.adoc (primary)
