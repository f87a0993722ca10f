id: yolo26n
name: YOLO26n
aliases: [yolov26n, yolov26 nano, yolo26 nano]
description: Object detector.
family: yolo26
task: detection
input_size: [640, 640]
macs: 2740153600
params: 2408932
dataset: coco
metric: map50_95
accuracy: 40.9
sources:
  default: the ONNX export of ultralytics 8.4.190
  accuracy: "github.com/DucBox/ultralytics/blob/d7c3ff484072763faca9b9dd38e3b486f0bdf4ed/docs/macros/yolo-det-perf.md"
