id: regnetx_008
name: RegNetX-008
description: Image classifier.
family: regnet_x
task: classification
input_size: [224, 224]
macs: 799699712
params: 7241000
dataset: imagenet
metric: top1
accuracy: 75.054
sources:
  default: the ONNX export of timm 1.0.32
  accuracy: "github.com/huggingface/pytorch-image-models/blob/aa4b5850c1543fa488abf260f18390eda46cf85d/results/results-imagenet.csv, weights pycls_in1k"
