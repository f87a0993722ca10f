id: vit_base_patch16_224
name: ViT-B/16
aliases: [vit base, vit-b, vit base 16]
description: Image classifier. Transformer with attention.
family: vit
task: classification
input_size: [224, 224]
macs: 17563828224
params: 86567656
dataset: imagenet
metric: top1
accuracy: 84.534
sources:
  default: the ONNX export of timm 1.0.32
  accuracy: "github.com/huggingface/pytorch-image-models/blob/aa4b5850c1543fa488abf260f18390eda46cf85d/results/results-imagenet.csv, weights augreg_in21k_ft_in1k"
