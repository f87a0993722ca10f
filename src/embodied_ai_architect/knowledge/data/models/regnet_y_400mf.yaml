id: regnet_y_400mf
name: RegNetY-400MF
description: Image classifier.
family: regnet_y
task: classification
input_size: [224, 224]
macs: 401842848
params: 4330568
dataset: imagenet
metric: top1
accuracy: 74
sources:
  default: the ONNX export of torchvision 0.29.1
  accuracy: "assumed: from memory of torchvision's table of weights"
