id: rpi-ai-camera-imx500
name: Raspberry Pi AI Camera
description: Camera. The sensor itself runs networks.
kind: camera
resolution: [1520, 2028]
hfov_deg: 66
vfov_deg: 52.3
rate_hz: 30
mass_g: 6
price_usd: 70
sources:
  default: github.com/raspberrypi/documentation/documentation/asciidoc/accessories/camera/camera_hardware.adoc (primary)
