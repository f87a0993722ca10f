id: mobilenet_v3_small
name: MobileNetV3-Small
aliases: [mobilenet v3 s, mobilenetv3 small 100]
description: Image classifier.
family: mobilenet_v3
task: classification
input_size: [224, 224]
macs: 56510400
params: 2536800
dataset: imagenet
metric: top1
accuracy: 67.636
sources:
  default: the ONNX export of torchvision 0.29.1
  accuracy: "github.com/huggingface/pytorch-image-models/blob/aa4b5850c1543fa488abf260f18390eda46cf85d/results/results-imagenet.csv, weights lamb_in1k"
