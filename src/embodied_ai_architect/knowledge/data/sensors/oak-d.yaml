id: oak-d
name: Luxonis OAK-D
description: Stereo depth camera. The baseline is 7.5 cm. Cameras of its family take 2.5 to 3 W, and up to 2 W more when busy.
kind: depth
resolution: [800, 1280]
rate_hz: 120
sources:
  default: https://docs.luxonis.com/projects/hardware/en/latest/pages/BW1098OAK (primary)
