id: yolov8m-pose
name: YOLOv8m-pose
aliases: [yolo8m-pose, yolov8 medium-pose, yolo8 medium-pose]
description: Human pose and keypoint estimation.
family: yolov8
task: pose
input_size: [640, 640]
macs: 40511220000
params: 26447593
dataset: coco
metric: pose_map50_95
accuracy: 65
sources:
  default: the ONNX export of ultralytics 8.4.190
  accuracy: "github.com/DucBox/ultralytics/blob/d7c3ff484072763faca9b9dd38e3b486f0bdf4ed/docs/en/models/yolov8.md"
