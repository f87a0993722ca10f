id: slam
description: Odometry on every frame; loop closure and path planning on the map in the background.
stages:
  - {name: odometry, algorithm: visual_odometry, input_size: [480, 640]}
  - {name: close_loops, algorithm: slam_backend, rate_hz: 1, background: true}
  - {name: plan, algorithm: path_planning, rate_hz: 10, background: true}
with_sensor:
  lidar_3d:
    - {name: lidar_odometry, algorithm: lidar_odometry, rate_hz: 10, background: true}
    - {name: close_loops, algorithm: slam_backend, rate_hz: 1, background: true}
    - {name: plan, algorithm: path_planning, rate_hz: 10, background: true}
per_camera: false
sources:
  default: "assumed: one VGA stereo pair or a 10 Hz lidar; planning at 10 Hz"
