id: resnet34
name: ResNet-34
description: Image classifier.
family: resnet
task: classification
input_size: [224, 224]
macs: 3663761408
params: 21789160
dataset: imagenet
metric: top1
accuracy: 73.298
sources:
  default: the ONNX export of torchvision 0.29.1
  accuracy: "github.com/huggingface/pytorch-image-models/blob/aa4b5850c1543fa488abf260f18390eda46cf85d/results/results-imagenet.csv, weights tv_in1k"
