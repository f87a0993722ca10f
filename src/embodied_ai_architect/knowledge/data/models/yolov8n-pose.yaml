id: yolov8n-pose
name: YOLOv8n-pose
aliases: [yolo8n-pose, yolov8 nano-pose, yolo8 nano-pose]
description: Human pose and keypoint estimation.
family: yolov8
task: pose
input_size: [640, 640]
macs: 4588864800
params: 3289961
dataset: coco
metric: pose_map50_95
accuracy: 50.4
sources:
  default: the ONNX export of ultralytics 8.4.190
  accuracy: "github.com/DucBox/ultralytics/blob/d7c3ff484072763faca9b9dd38e3b486f0bdf4ed/docs/en/models/yolov8.md"
