id: oak-thermal-tiny1c
name: Luxonis OAK Thermal
aliases: [OAK Thermal, Tiny1-C]
description: Thermal camera.
kind: thermal
resolution: [192, 256]
hfov_deg: 90
vfov_deg: 65
sources:
  default: https://docs.luxonis.com/hardware/products/oak-thermal (primary)
