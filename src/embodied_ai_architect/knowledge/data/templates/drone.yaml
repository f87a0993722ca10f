id: drone
name: Drone
description: >-
  Any aircraft without a pilot on board. Its kind sets the numbers.
platform_type: drone
keywords: >-
  drone, uav, uas, suas, rpas, multirotor, multi rotor, multicopter, quadcopter, quadrotor, quad
  copter/rotor, hexacopter, hexarotor, octocopter, copter, vtol, evtol, tailsitter, fixed wing, flying
  wing/robot, aerial robot/vehicle/platform, unmanned/uncrewed aircraft/aerial/helicopter, mav, matrice,
  mavic
weak_keywords: >-
  quad, aircraft, helicopter, airplane, airframe, airborne, hexa, octo
implies:
  actuators.control_rate_hz: 50
  sensors.environment: [outdoor]
compute_share: 0.03
targets:
  obstacle_avoidance: {min_object_size_m: 0.5, range_m: 10, least_fps: 15}
  object_detection: {min_object_size_m: 1.7, range_m: 30}
  tracking: {min_object_size_m: 1.7, range_m: 20, least_fps: 10}
  landing_zone_detection: {min_object_size_m: 2, range_m: 15}
  inspection: {min_object_size_m: 0.02, range_m: 2}
questions:
  - id: drone_type
    text: What kind of drone is it?
  - id: perception_tasks
    text: What must the drone perceive?
    options: [obstacle_avoidance, object_detection, landing_zone_detection, visual_odometry, slam,
      inspection, tracking, segmentation, depth_estimation]
  - id: quality
    text: How well? Give the smallest object and its distance, a recall, a frame rate or a latency.
  - id: control_output
    text: What acts on the results?
    options: [flight_controller, path_planner, mission_abort, payload_release, ground_station_alert, gimbal]
  - id: power
    text: How many watts may the compute draw? A battery size and a mission time will also do.
  - id: environment
    text: Where does the drone work?
    options: [outdoor, urban, indoor, night, gps_denied, poor_visibility]
  - id: actuators.max_speed_mps
    text: How fast does the drone move while it relies on perception?
  - id: regulation
    text: Which rules apply?
    options: [Part_107, BVLOS, over_people, EASA, none]
defaults:
  perception_tasks: [obstacle_avoidance]
  control_output: [flight_controller]
  drone_type: multirotor_inspection
sources:
  default: "assumed: usual figures for this kind of platform"
