id: efficientnet_b0
name: EfficientNet-B0
description: Image classifier.
family: efficientnet
task: classification
input_size: [224, 224]
macs: 385814752
params: 5267540
dataset: imagenet
metric: top1
accuracy: 77.698
sources:
  default: the ONNX export of torchvision 0.29.1
  accuracy: "github.com/huggingface/pytorch-image-models/blob/aa4b5850c1543fa488abf260f18390eda46cf85d/results/results-imagenet.csv, weights ra_in1k"
