id: yolov8s-seg
name: YOLOv8s-seg
aliases: [yolo8s-seg, yolov8 small-seg, yolo8 small-seg]
description: Instance segmentation.
family: yolov8
task: instance_segmentation
input_size: [640, 640]
macs: 20043084800
params: 11810560
dataset: coco
metric: mask_map50_95
accuracy: 36.8
sources:
  default: the ONNX export of ultralytics 8.4.190
  accuracy: "github.com/DucBox/ultralytics/blob/d7c3ff484072763faca9b9dd38e3b486f0bdf4ed/docs/en/models/yolov8.md"
