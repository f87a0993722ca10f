id: yolo26l
name: YOLO26l
aliases: [yolov26l, yolov26 large, yolo26 large]
description: Object detector.
family: yolo26
task: detection
input_size: [640, 640]
macs: 43397836800
params: 24807420
dataset: coco
metric: map50_95
accuracy: 55
sources:
  default: the ONNX export of ultralytics 8.4.190
  accuracy: "github.com/DucBox/ultralytics/blob/d7c3ff484072763faca9b9dd38e3b486f0bdf4ed/docs/macros/yolo-det-perf.md"
