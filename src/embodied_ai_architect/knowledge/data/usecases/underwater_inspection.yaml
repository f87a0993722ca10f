id: underwater_inspection
name: Underwater inspection
aliases: [underwater pipeline inspection, hull inspection]
description: >-
  An underwater vehicle follows a pipeline, cable or hull, and finds corrosion, cracks and fouling.
keywords: [seabed, offshore, pipeline, diver, biofouling, mooring]
platform: marine
tasks:
  - {kind: inspection, min_object_size_m: 0.02, range_m: 1.5}
  - {kind: visual_odometry}
motion: pass
speed_mps: 0.5
view_m: 0.5
max_power_watts: 20
passive_cooling: true
ambient_c: 25
sources:
  default: "assumed: a 2 cm defect at 1.5 m in murky water, from a sealed pressure housing"
