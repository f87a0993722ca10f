id: humanoid_interaction
name: Humanoid interaction with people
aliases: [humanoid interaction, gesture recognition, social robot]
description: >-
  A social robot reads the posture and gestures of the people who talk to it.
keywords: [hri, reception, greeting, waving, body language, service]
platform: biped
tasks:
  - {kind: pose_estimation, min_object_size_m: 0.5, range_m: 4}
min_fps: 15
max_latency_ms: 100
max_power_watts: 30
vehicle_mass_kg: 35
payload_kg: 2
endurance_min: 120
sources:
  default: "assumed: gestures need 15 frames a second, and a reply within 100 ms feels immediate"
  vehicle_mass_kg: &robot "unitree-g1: github.com/tanioklyce-dev/robot_research/raw/2026-11-08-unitree-g1-product-page.md"
  payload_kg: *robot
  endurance_min: *robot
