id: wide_resnet50_2
name: Wide ResNet-50-2
aliases: [wide resnet50, wrn-50-2]
description: Image classifier.
family: resnet
task: classification
input_size: [224, 224]
macs: 11398021120
params: 68849128
dataset: imagenet
metric: top1
accuracy: 78.486
sources:
  default: the ONNX export of torchvision 0.29.1
  accuracy: "github.com/huggingface/pytorch-image-models/blob/aa4b5850c1543fa488abf260f18390eda46cf85d/results/results-imagenet.csv, weights tv_in1k"
