id: squeezenet1_0
name: SqueezeNet 1.0
aliases: [squeezenet v1.0]
description: Image classifier.
family: squeezenet
task: classification
input_size: [224, 224]
macs: 818924576
params: 1248424
dataset: imagenet
metric: top1
accuracy: 58.1
sources:
  default: the ONNX export of torchvision 0.29.1
  accuracy: "assumed: from memory of torchvision's table of weights"
