id: yolov5su
name: YOLOv5su
aliases: [yolo5su]
description: Object detector.
family: yolov5
task: detection
input_size: [640, 640]
macs: 11997721600
params: 9142496
dataset: coco
metric: map50_95
accuracy: 43
sources:
  default: the ONNX export of ultralytics 8.4.190
  accuracy: "github.com/DucBox/ultralytics/blob/d7c3ff484072763faca9b9dd38e3b486f0bdf4ed/docs/en/models/yolov5.md"
