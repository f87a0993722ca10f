id: vgg16
name: VGG-16
description: Image classifier.
family: vgg
task: classification
input_size: [224, 224]
macs: 15470264320
params: 138357544
dataset: imagenet
metric: top1
accuracy: 71.594
sources:
  default: the ONNX export of torchvision 0.29.1
  accuracy: "github.com/huggingface/pytorch-image-models/blob/aa4b5850c1543fa488abf260f18390eda46cf85d/results/results-imagenet.csv, weights tv_in1k"
