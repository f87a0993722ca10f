id: generic
name: Another kind of platform
description: >-
  Any platform that no other template covers, and what all templates share.
platform_type: other
keywords: >-
  window/pool/facade/panel/hull/duct cleaning robot,
  hexapod, octopod, six/eight/6/8 legged, snake/spider/worm/soft/climbing/pipe/modular/spherical/hopping robot,
  climbing/hopping/burrowing/crawling * robot,
  snakebot, pipe/pipeline/sewer/duct/wall/magnetic/tank crawler, satellite, cubesat, smallsat, nanosat,
  spacecraft, lander, exoskeleton, exosuit, prosthesis, prosthetic, smart/ar glasses/glasse/helmet/cane,
  ar/vr/xr headset, wearable, endoscope, capsule robot, blimp, airship, balloon, wheelchair,
  tower/gantry/overhead crane, handheld
weak_keywords: >-
  crawler, headset, glasses, crane, kiosk, appliance, toy
compute_share: 0.1
compute_mass_share: 0.3
targets:
  tracking: {least_fps: 10}
  visual_odometry: {least_fps: 20}
  slam: {least_fps: 15}
  obstacle_avoidance: {least_fps: 10}
result_rates_hz:
  any: 10
  flight_controller: 30
  gait_controller: 20
  balance_controller: 20
  arm_controller: 15
  motion_controller: 20
  state_estimator: 20
  path_planner: 10
  safety_stop: 20
  gimbal: 30
  mission_abort: 5
  payload_release: 5
  ground_station_alert: 2
  operator_alert: 2
  data_log: 1
modalities:
  night: thermal
  gps_denied: imu
  poor_visibility: radar
  underwater: sonar
sensors:
  thermal: oak-thermal-tiny1c
  lidar: livox-mid-360
  depth: realsense-d435
  imu: microstrain-3dm-gx5
questions:
  - id: perception_tasks
    text: What must the system perceive?
    options: [obstacle_avoidance, object_detection, tracking, segmentation, depth_estimation,
      pose_estimation, visual_odometry, slam, terrain_mapping, inspection, classification,
      landing_zone_detection]
  - id: quality
    text: How well? Give the smallest object and its distance, a recall, a frame rate or a latency.
  - id: control_output
    text: What acts on the results?
    options: [motion_controller, path_planner, safety_stop, actuator, operator_alert, data_log]
  - id: power
    text: How many watts may the compute draw? A battery size and a mission time will also do.
  - id: environment
    text: Where does the system work?
    options: [indoor, outdoor, underwater, night, gps_denied, poor_visibility]
  - id: actuators.max_speed_mps
    text: How fast does the system move while it relies on perception?
defaults:
  perception_tasks: [object_detection]
  control_output: [motion_controller]
  quality: 10 fps
  power: 15
  environment: [indoor]
sources:
  default: "assumed: a controller takes results a few times in its settling time, and a person or a log far less often"
