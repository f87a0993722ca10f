id: yolo26x
name: YOLO26x
aliases: [yolov26x, yolov26 xlarge, yolo26 xlarge]
description: Object detector.
family: yolo26
task: detection
input_size: [640, 640]
macs: 97208985600
params: 55725948
dataset: coco
metric: map50_95
accuracy: 57.5
sources:
  default: the ONNX export of ultralytics 8.4.190
  accuracy: "github.com/DucBox/ultralytics/blob/d7c3ff484072763faca9b9dd38e3b486f0bdf4ed/docs/macros/yolo-det-perf.md"
