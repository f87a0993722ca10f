id: retail_shelf_scanning
name: Retail shelf scanning
aliases: [shelf scanning, inventory robot, inventory scanning]
description: >-
  A robot drives along shop aisles and finds empty spaces, misplaced products and wrong price labels.
keywords: [supermarket, store, stock, planogram, out of stock, stocktaking]
platform: amr
tasks:
  - {kind: object_detection, min_object_size_m: 0.04, range_m: 1}
cameras: 3
motion: pass
speed_mps: 0.5
view_m: 0.6
max_power_watts: 40
sources:
  default: "assumed: a 4 cm label at 1 m, with three cameras on a mast that each see 0.6 m of shelf"
