id: yolov8s
name: YOLOv8s
aliases: [yolo8s, yolov8 small, yolo8 small]
description: Object detector.
family: yolov8
task: detection
input_size: [640, 640]
macs: 14301312000
params: 11156544
dataset: coco
metric: map50_95
accuracy: 44.9
sources:
  default: the ONNX export of ultralytics 8.4.190
  accuracy: "github.com/DucBox/ultralytics/blob/d7c3ff484072763faca9b9dd38e3b486f0bdf4ed/docs/en/models/yolov8.md"
