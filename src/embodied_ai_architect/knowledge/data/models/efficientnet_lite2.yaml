id: efficientnet_lite2
name: EfficientNet-Lite2
description: Image classifier.
family: efficientnet_lite
task: classification
input_size: [260, 260]
macs: 859736272
params: 6063024
dataset: imagenet
metric: top1
accuracy: 77.5
sources:
  default: the ONNX export of timm 1.0.32
  accuracy: "github.com/hailo-ai/hailo_model_zoo/blob/c83fc030e862de8daf05b783f503712d168ef620/docs/public_models/HAILO8/HAILO8_classification.rst"
