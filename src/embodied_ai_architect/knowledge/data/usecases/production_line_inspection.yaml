id: production_line_inspection
name: Production line inspection
aliases: [defect detection, quality inspection, quality control, pcb inspection]
description: >-
  A camera over a production line finds scratches, dents and missing parts, in time to reject the product.
keywords: [manufacturing, factory, aoi, flaw, surface, bottles, circuit boards]
platform: edge_camera
tasks:
  - {kind: inspection, min_object_size_m: 0.002, range_m: 0.3}
sensors: [flir-blackfly-s]
hfov_deg: 25
motion: pass
speed_mps: 1
view_m: 0.1
max_power_watts: 60
ambient_c: 40
sources:
  default: "assumed: a 2 mm flaw, in view for 10 cm at 1 m/s"
