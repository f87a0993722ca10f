id: yolo11n
name: YOLO11n
aliases: [yolov11n, yolov11 nano, yolo11 nano]
description: Object detector.
family: yolo11
task: detection
input_size: [640, 640]
macs: 3271251200
params: 2616248
dataset: coco
metric: map50_95
accuracy: 39.5
sources:
  default: the ONNX export of ultralytics 8.4.190
  accuracy: "github.com/DucBox/ultralytics/blob/d7c3ff484072763faca9b9dd38e3b486f0bdf4ed/docs/en/models/yolo11.md"
