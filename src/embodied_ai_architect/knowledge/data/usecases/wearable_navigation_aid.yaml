id: wearable_navigation_aid
name: Wearable navigation aid
aliases: [wearable obstacle avoidance, smart glasses, blind navigation aid]
description: >-
  Glasses or a chest unit warn a blind or partly sighted walker of obstacles ahead.
keywords: [assistive, visually impaired, accessibility, cane, headset]
platform: other
tasks:
  - {kind: obstacle_avoidance, min_object_size_m: 0.1, range_m: 3}
motion: brake
speed_mps: 1.4
acceleration_mps2: 0.7
max_power_watts: 5
max_mass_g: 100
passive_cooling: true
sources:
  default: "assumed: a 10 cm pole at 3 m, at walking pace; worn on the body"
