id: rplidar-a1m8
name: RPLIDAR A1M8
aliases: [RPLIDAR A1, RPLIDAR]
description: Planar lidar.
kind: lidar_2d
hfov_deg: 360
range_m: 12
sources:
  default: github.com/turtlebot/turtlebot4-user-manual/overview/features.md (secondary)
