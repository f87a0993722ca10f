id: yolov5nu
name: YOLOv5nu
aliases: [yolo5nu]
description: Object detector.
family: yolov5
task: detection
input_size: [640, 640]
macs: 3862451200
params: 2649200
dataset: coco
metric: map50_95
accuracy: 34.3
sources:
  default: the ONNX export of ultralytics 8.4.190
  accuracy: "github.com/DucBox/ultralytics/blob/d7c3ff484072763faca9b9dd38e3b486f0bdf4ed/docs/en/models/yolov5.md"
