id: rpi-camera-2-imx219
name: Raspberry Pi Camera Module 2
aliases: [IMX219, Pi Camera 2, Pi Camera Module 2, Pi Camera]
description: Camera. Stills reach 3280x2464.
kind: camera
resolution: [1232, 1640]
hfov_deg: 62.2
vfov_deg: 48.8
rate_hz: 41
mass_g: 3
price_usd: 25
sources:
  default: github.com/raspberrypi/documentation/documentation/asciidoc/accessories/camera/camera_hardware.adoc (primary)
