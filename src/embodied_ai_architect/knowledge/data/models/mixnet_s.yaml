id: mixnet_s
name: MixNet-S
description: Image classifier.
family: mixnet
task: classification
input_size: [224, 224]
macs: 239173360
params: 4128150
dataset: imagenet
metric: top1
accuracy: 76
sources:
  default: the ONNX export of timm 1.0.32
  accuracy: "assumed: from memory of timm's results"
