id: yolov8x
name: YOLOv8x
aliases: [yolo8x, yolov8 xlarge, yolo8 xlarge]
description: Object detector.
family: yolov8
task: detection
input_size: [640, 640]
macs: 128902169600
params: 68200608
dataset: coco
metric: map50_95
accuracy: 53.9
sources:
  default: the ONNX export of ultralytics 8.4.190
  accuracy: "github.com/DucBox/ultralytics/blob/d7c3ff484072763faca9b9dd38e3b486f0bdf4ed/docs/en/models/yolov8.md"
