id: work_vehicle
name: Farm or site vehicle
description: >-
  A tractor, a field robot or a machine on a building site or in a mine.
extends: ground_vehicle
keywords: >-
  tractor, harvester, combine harvester, excavator, bulldozer, dozer, wheel/skid loader,
  haul/mining/dump/yard truck, farm/field/agricultural/ag/weeding/orchard/vineyard/agri
  robot/vehicle/rover/bot, weeder
weak_keywords: >-
  sprayer, loader
hints: >-
  farm, agricultural, orchard, vineyard, mining, construction, crop, weed, quarry
implies:
  power.compute_power_watts: 50
  actuators.vehicle_mass_kg: 280
  actuators.payload_kg: 272
  power.battery_wh: 5040
  power.mission_duration_min: 150
  actuators.max_speed_mps: 5
targets:
  obstacle_avoidance: {min_object_size_m: 0.5, range_m: 12, least_fps: 10}
defaults:
  perception_tasks: [obstacle_avoidance, segmentation]
  control_output: [motion_controller]
sources:
  default: "assumed: usual figures for this kind of platform"
  actuators.vehicle_mass_kg: &clearpath-warthog "clearpath-warthog: github.com/clearpathrobotics/cpr-documentation/docs_versioned_docs/version-ros2humble/robots/outdoor_robots/warthog/user_manual_warthog.mdx (primary)"
  actuators.payload_kg: *clearpath-warthog
  power.battery_wh: *clearpath-warthog
  power.mission_duration_min: *clearpath-warthog
  actuators.max_speed_mps: *clearpath-warthog
