id: mobilenet_v2_140
name: MobileNetV2 1.4
description: Image classifier.
family: mobilenet_v2
task: classification
input_size: [224, 224]
macs: 582195824
params: 6084808
dataset: imagenet
metric: top1
accuracy: 74.2
sources:
  default: the ONNX export of timm 1.0.32
  accuracy: "github.com/hailo-ai/hailo_model_zoo/blob/c83fc030e862de8daf05b783f503712d168ef620/docs/public_models/HAILO8/HAILO8_classification.rst"
