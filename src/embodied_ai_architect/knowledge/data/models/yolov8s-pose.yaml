id: yolov8s-pose
name: YOLOv8s-pose
aliases: [yolo8s-pose, yolov8 small-pose, yolo8 small-pose]
description: Human pose and keypoint estimation.
family: yolov8
task: pose
input_size: [640, 640]
macs: 15092877600
params: 11615721
dataset: coco
metric: pose_map50_95
accuracy: 60
sources:
  default: the ONNX export of ultralytics 8.4.190
  accuracy: "github.com/DucBox/ultralytics/blob/d7c3ff484072763faca9b9dd38e3b486f0bdf4ed/docs/en/models/yolov8.md"
