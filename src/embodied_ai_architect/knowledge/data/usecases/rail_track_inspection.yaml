id: rail_track_inspection
name: Rail track inspection
aliases: [railway inspection, track inspection]
description: >-
  Cameras under a moving train find missing fasteners, cracked sleepers and flaws in the rails.
keywords: [railroad, train, ties, bolts, ballast, maintenance]
platform: other
tasks:
  - {kind: inspection, min_object_size_m: 0.02, range_m: 1}
cameras: 2
motion: pass
speed_mps: 20
view_m: 1
sightings: 2
max_power_watts: 100
ambient_c: 40
sources:
  default: "assumed: a 2 cm flaw, in view for 1 m at 72 km/h, with one camera over each rail"
