id: yolov10m
name: YOLOv10m
aliases: [yolo10m, yolov10 medium, yolo10 medium]
description: Object detector.
family: yolov10
task: detection
input_size: [640, 640]
macs: 29618188800
params: 15359488
dataset: coco
metric: map50_95
accuracy: 51.1
sources:
  default: the ONNX export of ultralytics 8.4.190
  accuracy: "assumed: from memory of the YOLOv10 paper"
