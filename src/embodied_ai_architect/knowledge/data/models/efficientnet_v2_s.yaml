id: efficientnet_v2_s
name: EfficientNetV2-S
aliases: [efficientnet v2 small]
description: Image classifier.
family: efficientnet_v2
task: classification
input_size: [384, 384]
macs: 8365617152
params: 21381552
dataset: imagenet
metric: top1
accuracy: 84.2
sources:
  default: the ONNX export of torchvision 0.29.1
  accuracy: "assumed: from memory of torchvision's table of weights"
