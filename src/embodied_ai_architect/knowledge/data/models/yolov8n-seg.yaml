id: yolov8n-seg
name: YOLOv8n-seg
aliases: [yolo8n-seg, yolov8 nano-seg, yolo8 nano-seg]
description: Instance segmentation.
family: yolov8
task: instance_segmentation
input_size: [640, 640]
macs: 6001382400
params: 3404320
dataset: coco
metric: mask_map50_95
accuracy: 30.5
sources:
  default: the ONNX export of ultralytics 8.4.190
  accuracy: "github.com/DucBox/ultralytics/blob/d7c3ff484072763faca9b9dd38e3b486f0bdf4ed/docs/en/models/yolov8.md"
