id: yolo26m
name: YOLO26m
aliases: [yolov26m, yolov26 medium, yolo26 medium]
description: Object detector.
family: yolo26
task: detection
input_size: [640, 640]
macs: 34212864000
params: 20411132
dataset: coco
metric: map50_95
accuracy: 53.1
sources:
  default: the ONNX export of ultralytics 8.4.190
  accuracy: "github.com/DucBox/ultralytics/blob/d7c3ff484072763faca9b9dd38e3b486f0bdf4ed/docs/macros/yolo-det-perf.md"
