id: regnety_004
name: RegNetY-004
description: Image classifier.
family: regnet_y
task: classification
input_size: [224, 224]
macs: 401842848
params: 4330568
dataset: imagenet
metric: top1
accuracy: 74.004
sources:
  default: the ONNX export of timm 1.0.32
  accuracy: "github.com/huggingface/pytorch-image-models/blob/aa4b5850c1543fa488abf260f18390eda46cf85d/results/results-imagenet.csv, weights pycls_in1k"
