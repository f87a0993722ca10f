id: densenet121
name: DenseNet-121
description: Image classifier.
family: densenet
task: classification
input_size: [224, 224]
macs: 2834161664
params: 7971368
dataset: imagenet
metric: top1
accuracy: 74.75
sources:
  default: the ONNX export of torchvision 0.29.1
  accuracy: "github.com/huggingface/pytorch-image-models/blob/aa4b5850c1543fa488abf260f18390eda46cf85d/results/results-imagenet.csv, weights tv_in1k"
