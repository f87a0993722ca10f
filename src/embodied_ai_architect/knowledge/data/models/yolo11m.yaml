id: yolo11m
name: YOLO11m
aliases: [yolov11m, yolov11 medium, yolo11 medium]
description: Object detector.
family: yolo11
task: detection
input_size: [640, 640]
macs: 34052224000
params: 20091712
dataset: coco
metric: map50_95
accuracy: 51.5
sources:
  default: the ONNX export of ultralytics 8.4.190
  accuracy: "github.com/DucBox/ultralytics/blob/d7c3ff484072763faca9b9dd38e3b486f0bdf4ed/docs/en/models/yolo11.md"
