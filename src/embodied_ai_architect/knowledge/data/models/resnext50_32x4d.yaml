id: resnext50_32x4d
name: ResNeXt-50 32x4d
aliases: [resnext50]
description: Image classifier.
family: resnext
task: classification
input_size: [224, 224]
macs: 4230479872
params: 24994792
dataset: imagenet
metric: top1
accuracy: 77.632
sources:
  default: the ONNX export of torchvision 0.29.1
  accuracy: "github.com/huggingface/pytorch-image-models/blob/aa4b5850c1543fa488abf260f18390eda46cf85d/results/results-imagenet.csv, weights tv_in1k"
