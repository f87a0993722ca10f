id: rpi-global-shutter-imx296
name: Raspberry Pi Global Shutter Camera
aliases: [IMX296]
description: Camera. It has a global shutter. The figures leave out the lens.
kind: camera
resolution: [1088, 1456]
rate_hz: 60
mass_g: 34
price_usd: 50
sources:
  default: github.com/raspberrypi/documentation/documentation/asciidoc/accessories/camera/camera_hardware.adoc (primary)
