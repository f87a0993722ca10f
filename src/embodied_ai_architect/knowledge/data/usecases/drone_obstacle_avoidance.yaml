id: drone_obstacle_avoidance
name: Drone obstacle avoidance
aliases: [drone collision avoidance, drone sense and avoid, obstacle avoidance]
description: >-
  A multirotor in forward flight sees trees, poles and buildings early enough to swerve round them.
keywords: [collision, crash, dodge, forest, branches, low altitude]
platform: drone
tasks:
  - {kind: obstacle_avoidance, min_object_size_m: 0.3, range_m: 8}
motion: swerve
speed_mps: 10
acceleration_mps2: 10
max_power_watts: 15
max_mass_g: 200
vehicle_mass_kg: 3.77
payload_kg: 0.228
battery_wh: 263.2
endurance_min: 41
sources:
  default: "assumed: a trunk or pole seen from a mid-size quadcopter at cruising speed"
  acceleration_mps2: "Falanga, Kim and Scaramuzza, RA-L 2019 (second-hand)"
  vehicle_mass_kg: &robot "dji-matrice-30: https://dronespec.dronedesk.io/part2toword?id=27"
  payload_kg: *robot
  battery_wh: *robot
  endurance_min: *robot
