id: yolo26s
name: YOLO26s
aliases: [yolov26s, yolov26 small, yolo26 small]
description: Object detector.
family: yolo26
task: detection
input_size: [640, 640]
macs: 10466611200
params: 9496140
dataset: coco
metric: map50_95
accuracy: 48.6
sources:
  default: the ONNX export of ultralytics 8.4.190
  accuracy: "github.com/DucBox/ultralytics/blob/d7c3ff484072763faca9b9dd38e3b486f0bdf4ed/docs/macros/yolo-det-perf.md"
