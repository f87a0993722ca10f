id: multirotor_inspection
name: Inspection multirotor
description: >-
  Flies slowly near structures, or searches from above.
extends: drone
hints: >-
  inspection, inspect, search and rescue, sar, powerline, power line, turbine, bridge, industrial
implies:
  power.compute_power_watts: 15
  actuators.max_speed_mps: 5
  actuators.vehicle_mass_kg: 3.77
  actuators.payload_kg: 0.228
  power.battery_wh: 263.2
  power.mission_duration_min: 41
targets:
  obstacle_avoidance: {min_object_size_m: 0.3, range_m: 6, least_fps: 15}
result_rates_hz:
  flight_controller: 20
defaults:
  perception_tasks: [obstacle_avoidance]
  control_output: [flight_controller]
sources:
  default: "assumed: usual figures for this kind of platform"
  actuators.vehicle_mass_kg: &dji-matrice-30 "dji-matrice-30: https://dronespec.dronedesk.io/part2toword?id=27 (secondary)"
  actuators.payload_kg: *dji-matrice-30
  power.battery_wh: *dji-matrice-30
  power.mission_duration_min: *dji-matrice-30
