id: reef_survey
name: Coral reef survey
aliases: [reef survey, reef monitoring, seabed mapping]
description: >-
  An underwater vehicle glides over a reef or the seabed and maps the cover of coral, algae and sand.
keywords: [habitat, benthic, bleaching, ocean, marine biology, seagrass]
platform: marine
tasks:
  - {kind: segmentation, min_object_size_m: 0.05, range_m: 2}
motion: pass
speed_mps: 1
view_m: 1.5
max_power_watts: 10
passive_cooling: true
ambient_c: 30
sources:
  default: "assumed: a 5 cm colony, from 2 m above it"
