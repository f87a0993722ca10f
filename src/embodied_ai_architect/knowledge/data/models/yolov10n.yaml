id: yolov10n
name: YOLOv10n
aliases: [yolo10n, yolov10 nano, yolo10 nano]
description: Object detector.
family: yolov10
task: detection
input_size: [640, 640]
macs: 3378720000
params: 2299264
dataset: coco
metric: map50_95
accuracy: 38.5
sources:
  default: the ONNX export of ultralytics 8.4.190
  accuracy: "github.com/hailo-ai/hailo_model_zoo/blob/c83fc030e862de8daf05b783f503712d168ef620/docs/public_models/HAILO8/HAILO8_object_detection.rst"
