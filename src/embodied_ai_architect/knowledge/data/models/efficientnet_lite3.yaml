id: efficientnet_lite3
name: EfficientNet-Lite3
description: Image classifier.
family: efficientnet_lite
task: classification
input_size: [280, 280]
macs: 1383321872
params: 8158760
dataset: imagenet
metric: top1
accuracy: 79.3
sources:
  default: the ONNX export of timm 1.0.32
  accuracy: "github.com/hailo-ai/hailo_model_zoo/blob/c83fc030e862de8daf05b783f503712d168ef620/docs/public_models/HAILO8/HAILO8_classification.rst"
