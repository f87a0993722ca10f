id: mnasnet0_5
name: MnasNet 0.5
aliases: [mnasnet 050]
description: Image classifier.
family: mnasnet
task: classification
input_size: [224, 224]
macs: 104455968
params: 2208200
dataset: imagenet
metric: top1
accuracy: 67.7
sources:
  default: the ONNX export of torchvision 0.29.1
  accuracy: "assumed: from memory of torchvision's table of weights"
