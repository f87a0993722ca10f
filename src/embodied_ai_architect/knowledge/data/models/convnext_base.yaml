id: convnext_base
name: ConvNeXt-Base
aliases: [convnext-b]
description: Image classifier.
family: convnext
task: classification
input_size: [224, 224]
macs: 15354729472
params: 88591464
dataset: imagenet
metric: top1
accuracy: 83.838
sources:
  default: the ONNX export of torchvision 0.29.1
  accuracy: "github.com/huggingface/pytorch-image-models/blob/aa4b5850c1543fa488abf260f18390eda46cf85d/results/results-imagenet.csv, weights fb_in1k"
