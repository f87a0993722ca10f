id: vit_small_patch16_224
name: ViT-S/16
aliases: [vit small, vit-s]
description: Image classifier. Transformer with attention.
family: vit
task: classification
input_size: [224, 224]
macs: 4598882304
params: 22050664
dataset: imagenet
metric: top1
accuracy: 81.402
sources:
  default: the ONNX export of timm 1.0.32
  accuracy: "github.com/huggingface/pytorch-image-models/blob/aa4b5850c1543fa488abf260f18390eda46cf85d/results/results-imagenet.csv, weights augreg_in21k_ft_in1k"
