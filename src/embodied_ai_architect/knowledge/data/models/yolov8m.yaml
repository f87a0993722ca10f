id: yolov8m
name: YOLOv8m
aliases: [yolo8m, yolov8 medium, yolo8 medium]
description: Object detector.
family: yolov8
task: detection
input_size: [640, 640]
macs: 39468364800
params: 25886080
dataset: coco
metric: map50_95
accuracy: 50.2
sources:
  default: the ONNX export of ultralytics 8.4.190
  accuracy: "github.com/DucBox/ultralytics/blob/d7c3ff484072763faca9b9dd38e3b486f0bdf4ed/docs/en/models/yolov8.md"
