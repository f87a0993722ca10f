id: convnext_tiny
name: ConvNeXt-Tiny
aliases: [convnext-t]
description: Image classifier.
family: convnext
task: classification
input_size: [224, 224]
macs: 4455531264
params: 28589128
dataset: imagenet
metric: top1
accuracy: 82.066
sources:
  default: the ONNX export of torchvision 0.29.1
  accuracy: "github.com/huggingface/pytorch-image-models/blob/aa4b5850c1543fa488abf260f18390eda46cf85d/results/results-imagenet.csv, weights fb_in1k"
