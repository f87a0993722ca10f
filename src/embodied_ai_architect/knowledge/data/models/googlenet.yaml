id: googlenet
name: GoogLeNet
aliases: [inception v1]
description: Image classifier.
family: googlenet
task: classification
input_size: [224, 224]
macs: 1498376192
params: 6617624
dataset: imagenet
metric: top1
accuracy: 69.7
sources:
  default: the ONNX export of torchvision 0.29.1
  accuracy: "github.com/hailo-ai/hailo_model_zoo/blob/c83fc030e862de8daf05b783f503712d168ef620/docs/public_models/HAILO8/HAILO8_classification.rst"
