id: edge_camera
name: Fixed camera
description: >-
  A camera, or a box for several, that stays in one place and has mains or PoE power.
platform_type: edge_camera
compute_mass_share: 1
keywords: >-
  edge/smart/security/surveillance/cctv/ip/traffic/fixed/static/stationary/ai/poe/retail/parking/ceiling/overhead/roadside/pole/wall/anpr/alpr/lpr/monitoring/dome/bullet/ptz/intersection/factory/line/conveyor/store/shelf/checkout/street/gate/entrance/perimeter
  camera, cctv, nvr, pole/wall/ceiling/mast/gantry/tower mounted * camera, fixed/static/stationary * camera,
  camera * on/over/above/at *
  pole/wall/ceiling/conveyor/belt/intersection/entrance/gate/mast/line/junction/doorway/lamppost/tower/crossing,
  camera box/node/unit/appliance, video analytics, baby monitor, inspection station, people counter
weak_keywords: >-
  camera mounted/installed/watching/overlooking/monitoring/that,
  inspection/industrial/outdoor/indoor/home/barn/pet/vision/safety/site/counting/detection/warehouse camera,
  machine vision, vision sensor, edge box/device/node, surveillance, production/assembly/bottling/packaging
  line, conveyor
implies:
  power.compute_power_watts: 10
compute_share: 0.5
targets:
  object_detection: {min_object_size_m: 1.7, range_m: 20, least_fps: 5}
  tracking: {min_object_size_m: 1.7, range_m: 15, least_fps: 10}
  pose_estimation: {min_object_size_m: 1.7, range_m: 8, least_fps: 5}
  inspection: {min_object_size_m: 0.002, range_m: 0.4}
questions:
  - id: perception_tasks
    text: What must the camera perceive?
    options: [object_detection, tracking, pose_estimation, inspection, classification, segmentation]
  - id: quality
    text: How well? Give the smallest object and its distance, a recall, a frame rate or a latency.
  - id: control_output
    text: What acts on the results?
    options: [operator_alert, data_log, plc, actuator, safety_stop]
  - id: power
    text: How many watts may the compute draw? A battery size and a mission time will also do.
  - id: environment
    text: Where does the camera work?
    options: [indoor, outdoor, night, poor_visibility]
  - id: regulation
    text: Which rules apply?
    options: [GDPR, none]
  - id: perception.cameras
    text: How many cameras share the compute?
defaults:
  perception_tasks: [object_detection]
  control_output: [operator_alert]
  environment: [outdoor]
sources:
  default: "assumed: usual figures for this kind of platform"
