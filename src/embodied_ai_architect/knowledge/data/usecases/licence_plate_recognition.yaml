id: licence_plate_recognition
name: Licence plate recognition
aliases: [anpr, licence plate reading, number plate recognition, licence plate detection]
description: >-
  A camera at a barrier or toll gate finds the number plate of each vehicle and reads its characters.
keywords: [registration, toll, car park, gate, access control, ocr]
platform: edge_camera
tasks:
  - {kind: object_detection, min_object_size_m: 0.11, range_m: 10}
  - {kind: classification}
hfov_deg: 20
motion: pass
speed_mps: 14
view_m: 4
max_power_watts: 15
ambient_c: 40
sources:
  default: "assumed: a plate 11 cm high, in view for 4 m at 50 km/h"
