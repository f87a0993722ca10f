id: resnet101
name: ResNet-101
description: Image classifier.
family: resnet
task: classification
input_size: [224, 224]
macs: 7801405440
params: 44496488
dataset: imagenet
metric: top1
accuracy: 77.404
sources:
  default: the ONNX export of torchvision 0.29.1
  accuracy: "github.com/huggingface/pytorch-image-models/blob/aa4b5850c1543fa488abf260f18390eda46cf85d/results/results-imagenet.csv, weights tv_in1k"
