id: shufflenet_v2_x1_0
name: ShuffleNetV2 x1.0
aliases: [shufflenet v2 1.0]
description: Image classifier.
family: shufflenet
task: classification
input_size: [224, 224]
macs: 144907992
params: 2270514
dataset: imagenet
metric: top1
accuracy: 69.4
sources:
  default: the ONNX export of torchvision 0.29.1
  accuracy: "assumed: from memory of torchvision's table of weights"
