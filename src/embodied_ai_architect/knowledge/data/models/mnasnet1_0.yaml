id: mnasnet1_0
name: MnasNet 1.0
aliases: [mnasnet 100]
description: Image classifier.
family: mnasnet
task: classification
input_size: [224, 224]
macs: 314415872
params: 4364352
dataset: imagenet
metric: top1
accuracy: 73.5
sources:
  default: the ONNX export of torchvision 0.29.1
  accuracy: "assumed: from memory of torchvision's table of weights"
