id: livox-mid-360
name: Livox Mid-360
aliases: [Mid-360]
description: 3D lidar.
kind: lidar_3d
hfov_deg: 360
vfov_deg: 59
power_w: 6.5
mass_g: 265
sources:
  default: https://daystar.lenovo.com/docs/en/daystarBot/V1.0.0/sdk-overview/robot-service/lidar-services.html (secondary)
