id: rpi-hq-imx477
name: Raspberry Pi High Quality Camera
aliases: [IMX477, Pi HQ Camera]
description: Camera. The figures leave out the lens.
kind: camera
resolution: [1520, 2028]
rate_hz: 40
mass_g: 30.4
price_usd: 50
sources:
  default: github.com/raspberrypi/documentation/documentation/asciidoc/accessories/camera/camera_hardware.adoc (primary)
