id: shufflenet_v2_x0_5
name: ShuffleNetV2 x0.5
aliases: [shufflenet v2 0.5]
description: Image classifier.
family: shufflenet
task: classification
input_size: [224, 224]
macs: 40476448
params: 1362816
dataset: imagenet
metric: top1
accuracy: 60.6
sources:
  default: the ONNX export of torchvision 0.29.1
  accuracy: "assumed: from memory of torchvision's table of weights"
