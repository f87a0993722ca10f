id: yolov8l
name: YOLOv8l
aliases: [yolo8l, yolov8 large, yolo8 large]
description: Object detector.
family: yolov8
task: detection
input_size: [640, 640]
macs: 82574259200
params: 43668288
dataset: coco
metric: map50_95
accuracy: 52.9
sources:
  default: the ONNX export of ultralytics 8.4.190
  accuracy: "github.com/DucBox/ultralytics/blob/d7c3ff484072763faca9b9dd38e3b486f0bdf4ed/docs/en/models/yolov8.md"
