id: classroom_robot
name: Classroom robot
aliases: [education robot, hobby robot, turtlebot]
description: >-
  A small, cheap wheeled robot for students, which maps a room and recognises everyday objects.
keywords: [teaching, school, university, ros, learning, maker]
platform: amr
tasks:
  - {kind: obstacle_avoidance, min_object_size_m: 0.1, range_m: 1.5}
  - {kind: slam}
motion: brake
speed_mps: 0.46
acceleration_mps2: 0.3
max_power_watts: 12
max_cost_usd: 300
vehicle_mass_kg: 3.945
payload_kg: 9
battery_wh: 26
endurance_min: 150
sources:
  default: "assumed: a 10 cm object at 1.5 m, at the top speed of a teaching robot"
  vehicle_mass_kg: &robot "turtlebot-4: github.com/turtlebot/turtlebot4-user-manual/overview/features.md"
  payload_kg: *robot
  battery_wh: *robot
  endurance_min: *robot
