id: yolov8n
name: YOLOv8n
aliases: [yolo8n, yolov8 nano, yolo8 nano]
description: Object detector.
family: yolov8
task: detection
input_size: [640, 640]
macs: 4371993600
params: 3151904
dataset: coco
metric: map50_95
accuracy: 37.3
sources:
  default: the ONNX export of ultralytics 8.4.190
  accuracy: "github.com/DucBox/ultralytics/blob/d7c3ff484072763faca9b9dd38e3b486f0bdf4ed/docs/en/models/yolov8.md"
