id: regnet_x_800mf
name: RegNetX-800MF
description: Image classifier.
family: regnet_x
task: classification
input_size: [224, 224]
macs: 799699712
params: 7241000
dataset: imagenet
metric: top1
accuracy: 75.2
sources:
  default: the ONNX export of torchvision 0.29.1
  accuracy: "assumed: from memory of torchvision's table of weights"
