id: yolov10s
name: YOLOv10s
aliases: [yolo10s, yolov10 small, yolo10 small]
description: Object detector.
family: yolov10
task: detection
input_size: [640, 640]
macs: 10851302400
params: 7248960
dataset: coco
metric: map50_95
accuracy: 45.9
sources:
  default: the ONNX export of ultralytics 8.4.190
  accuracy: "github.com/hailo-ai/hailo_model_zoo/blob/c83fc030e862de8daf05b783f503712d168ef620/docs/public_models/HAILO8/HAILO8_object_detection.rst"
