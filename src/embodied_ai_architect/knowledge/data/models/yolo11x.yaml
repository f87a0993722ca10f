id: yolo11x
name: YOLO11x
aliases: [yolov11x, yolov11 xlarge, yolo11 xlarge]
description: Object detector.
family: yolo11
task: detection
input_size: [640, 640]
macs: 97636224000
params: 56919424
dataset: coco
metric: map50_95
accuracy: 54.7
sources:
  default: the ONNX export of ultralytics 8.4.190
  accuracy: "github.com/DucBox/ultralytics/blob/d7c3ff484072763faca9b9dd38e3b486f0bdf4ed/docs/en/models/yolo11.md"
