id: efficientnet_lite1
name: EfficientNet-Lite1
description: Image classifier.
family: efficientnet_lite
task: classification
input_size: [240, 240]
macs: 600185232
params: 5389848
dataset: imagenet
metric: top1
accuracy: 76.7
sources:
  default: the ONNX export of timm 1.0.32
  accuracy: "github.com/hailo-ai/hailo_model_zoo/blob/c83fc030e862de8daf05b783f503712d168ef620/docs/public_models/HAILO8/HAILO8_classification.rst"
