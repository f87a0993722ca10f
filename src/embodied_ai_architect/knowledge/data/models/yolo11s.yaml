id: yolo11s
name: YOLO11s
aliases: [yolov11s, yolov11 small, yolo11 small]
description: Object detector.
family: yolo11
task: detection
input_size: [640, 640]
macs: 10794880000
params: 9443760
dataset: coco
metric: map50_95
accuracy: 47
sources:
  default: the ONNX export of ultralytics 8.4.190
  accuracy: "github.com/DucBox/ultralytics/blob/d7c3ff484072763faca9b9dd38e3b486f0bdf4ed/docs/en/models/yolo11.md"
