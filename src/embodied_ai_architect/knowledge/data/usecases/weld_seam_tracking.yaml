id: weld_seam_tracking
name: Weld seam tracking
aliases: [seam tracking, robot welding]
description: >-
  A welding arm segments the joint just ahead of the torch and corrects its path.
keywords: [torch, joint, bead, arc, metal fabrication]
platform: manipulator
tasks:
  - {kind: segmentation, min_object_size_m: 0.002, range_m: 0.1}
motion: follow
speed_mps: 0.02
max_power_watts: 30
ambient_c: 45
sources:
  default: "assumed: a 2 mm gap at 10 cm, at a travel speed of 2 cm/s"
