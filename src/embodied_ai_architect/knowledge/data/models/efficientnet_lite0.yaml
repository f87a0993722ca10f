id: efficientnet_lite0
name: EfficientNet-Lite0
description: Image classifier.
family: efficientnet_lite
task: classification
input_size: [224, 224]
macs: 385187552
params: 4631000
dataset: imagenet
metric: top1
accuracy: 75
sources:
  default: the ONNX export of timm 1.0.32
  accuracy: "github.com/hailo-ai/hailo_model_zoo/blob/c83fc030e862de8daf05b783f503712d168ef620/docs/public_models/HAILO8/HAILO8_classification.rst"
