id: inception_v3
name: Inception v3
description: Image classifier.
family: inception
task: classification
input_size: [299, 299]
macs: 5713216096
params: 23817352
dataset: imagenet
metric: top1
accuracy: 77.472
sources:
  default: the ONNX export of torchvision 0.29.1
  accuracy: "github.com/huggingface/pytorch-image-models/blob/aa4b5850c1543fa488abf260f18390eda46cf85d/results/results-imagenet.csv, weights tv_in1k"
