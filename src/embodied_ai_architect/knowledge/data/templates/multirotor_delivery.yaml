id: multirotor_delivery
name: Delivery multirotor
description: >-
  Carries a parcel of a few kilograms.
extends: drone
hints: >-
  delivery, deliver, parcel, package, courier, last mile, cargo, medical supply
implies:
  power.compute_power_watts: 10
  actuators.max_speed_mps: 15
  actuators.payload_kg: 2
  power.mission_duration_min: 25
  actuators.vehicle_mass_kg: 6.47
  power.battery_wh: 526.4
defaults:
  perception_tasks: [obstacle_avoidance, landing_zone_detection]
  control_output: [flight_controller]
sources:
  default: "assumed: usual figures for this kind of platform"
  actuators.vehicle_mass_kg: &dji-matrice-350-rtk "dji-matrice-350-rtk: second-hand"
  power.battery_wh: *dji-matrice-350-rtk
