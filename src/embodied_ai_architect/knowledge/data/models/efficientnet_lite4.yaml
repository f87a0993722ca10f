id: efficientnet_lite4
name: EfficientNet-Lite4
description: Image classifier.
family: efficientnet_lite
task: classification
input_size: [300, 300]
macs: 2553034336
params: 12950384
dataset: imagenet
metric: top1
accuracy: 80.8
sources:
  default: the ONNX export of timm 1.0.32
  accuracy: "github.com/hailo-ai/hailo_model_zoo/blob/c83fc030e862de8daf05b783f503712d168ef620/docs/public_models/HAILO8/HAILO8_classification.rst"
