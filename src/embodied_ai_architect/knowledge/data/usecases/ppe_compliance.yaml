id: ppe_compliance
name: Protective equipment check
aliases: [ppe detection, hard hat detection, helmet detection, construction site safety]
description: >-
  Cameras on a building site check that workers wear hard hats and high-visibility vests.
keywords: [ppe, helmet, vest, construction, health and safety, compliance]
platform: edge_camera
tasks:
  - {kind: object_detection, min_object_size_m: 0.25, range_m: 15}
cameras: 2
hfov_deg: 35
motion: pass
speed_mps: 1.4
view_m: 3
sightings: 5
max_power_watts: 20
ambient_c: 40
sources:
  default: "assumed: a 25 cm helmet, in view for 3 m at walking pace"
