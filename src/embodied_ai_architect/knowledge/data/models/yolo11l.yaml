id: yolo11l
name: YOLO11l
aliases: [yolov11l, yolov11 large, yolo11 large]
description: Object detector.
family: yolo11
task: detection
input_size: [640, 640]
macs: 43577984000
params: 25340992
dataset: coco
metric: map50_95
accuracy: 53.4
sources:
  default: the ONNX export of ultralytics 8.4.190
  accuracy: "github.com/DucBox/ultralytics/blob/d7c3ff484072763faca9b9dd38e3b486f0bdf4ed/docs/en/models/yolo11.md"
