id: resnet152
name: ResNet-152
description: Image classifier.
family: resnet
task: classification
input_size: [224, 224]
macs: 11513626624
params: 60117096
dataset: imagenet
metric: top1
accuracy: 78.3
sources:
  default: the ONNX export of torchvision 0.29.1
  accuracy: "assumed: from memory of torchvision's table of weights"
