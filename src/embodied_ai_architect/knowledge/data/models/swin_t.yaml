id: swin_t
name: Swin-T
aliases: [swin tiny]
description: Image classifier. Transformer with attention.
family: swin
task: classification
input_size: [224, 224]
macs: 4490566656
params: 28817262
dataset: imagenet
metric: top1
accuracy: 81.388
sources:
  default: the ONNX export of torchvision 0.29.1
  accuracy: "github.com/huggingface/pytorch-image-models/blob/aa4b5850c1543fa488abf260f18390eda46cf85d/results/results-imagenet.csv, weights ms_in1k"
