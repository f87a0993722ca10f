id: efficientformer_l1
name: EfficientFormer-L1
description: Image classifier.
family: efficientformer
task: classification
input_size: [224, 224]
macs: 1291284736
params: 12273800
dataset: imagenet
metric: top1
accuracy: 80.502
sources:
  default: the ONNX export of timm 1.0.32
  accuracy: "github.com/huggingface/pytorch-image-models/blob/aa4b5850c1543fa488abf260f18390eda46cf85d/results/results-imagenet.csv, weights snap_dist_in1k"
