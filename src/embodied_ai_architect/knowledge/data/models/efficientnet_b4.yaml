id: efficientnet_b4
name: EfficientNet-B4
description: Image classifier.
family: efficientnet
task: classification
input_size: [380, 380]
macs: 4393771024
params: 19279016
dataset: imagenet
metric: top1
accuracy: 83.4
sources:
  default: the ONNX export of torchvision 0.29.1
  accuracy: "assumed: from memory of torchvision's table of weights"
