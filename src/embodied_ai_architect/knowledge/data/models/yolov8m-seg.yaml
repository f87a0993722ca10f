id: yolov8m-seg
name: YOLOv8m-seg
aliases: [yolo8m-seg, yolov8 medium-seg, yolo8 medium-seg]
description: Instance segmentation.
family: yolov8
task: instance_segmentation
input_size: [640, 640]
macs: 52269081600
params: 27268704
dataset: coco
metric: mask_map50_95
accuracy: 40.8
sources:
  default: the ONNX export of ultralytics 8.4.190
  accuracy: "github.com/DucBox/ultralytics/blob/d7c3ff484072763faca9b9dd38e3b486f0bdf4ed/docs/en/models/yolov8.md"
