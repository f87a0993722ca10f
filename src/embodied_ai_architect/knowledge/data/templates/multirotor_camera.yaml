id: multirotor_camera
name: Camera multirotor
description: >-
  A light consumer drone that films a subject.
extends: drone
hints: >-
  camera drone/quad/quadcopter/multirotor, selfie, filming, cinematography, cinema, photography,
  videography, follow me, consumer
implies:
  power.compute_power_watts: 6
  actuators.vehicle_mass_kg: 0.249
  power.battery_wh: 18.96
  power.mission_duration_min: 34
  actuators.max_speed_mps: 16
targets:
  tracking: {min_object_size_m: 1.7, range_m: 15, least_fps: 15}
result_rates_hz:
  flight_controller: 20
  gimbal: 20
defaults:
  perception_tasks: [tracking]
  control_output: [gimbal]
sources:
  default: "assumed: usual figures for this kind of platform"
  actuators.vehicle_mass_kg: &dji-mini-4-pro "dji-mini-4-pro: second-hand"
  power.battery_wh: *dji-mini-4-pro
  power.mission_duration_min: *dji-mini-4-pro
  actuators.max_speed_mps: *dji-mini-4-pro
