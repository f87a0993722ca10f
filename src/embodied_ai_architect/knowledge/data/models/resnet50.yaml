id: resnet50
name: ResNet-50
aliases: [resnet50 v1.5, rn50]
description: Image classifier.
family: resnet
task: classification
input_size: [224, 224]
macs: 4089184256
params: 25530472
dataset: imagenet
metric: top1
accuracy: 76.156
sources:
  default: the ONNX export of torchvision 0.29.1
  accuracy: "github.com/huggingface/pytorch-image-models/blob/aa4b5850c1543fa488abf260f18390eda46cf85d/results/results-imagenet.csv, weights tv_in1k"
