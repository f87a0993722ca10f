id: alexnet
name: AlexNet
description: Image classifier.
family: alexnet
task: classification
input_size: [224, 224]
macs: 714188480
params: 61100840
dataset: imagenet
metric: top1
accuracy: 56.5
sources:
  default: the ONNX export of torchvision 0.29.1
  accuracy: "assumed: from memory of torchvision's table of weights"
