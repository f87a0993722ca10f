id: vit_tiny_patch16_224
name: ViT-Ti/16
aliases: [vit tiny, vit-ti, vit-t]
description: Image classifier. Transformer with attention.
family: vit
task: classification
input_size: [224, 224]
macs: 1253683200
params: 5717416
dataset: imagenet
metric: top1
accuracy: 75.452
sources:
  default: the ONNX export of timm 1.0.32
  accuracy: "github.com/huggingface/pytorch-image-models/blob/aa4b5850c1543fa488abf260f18390eda46cf85d/results/results-imagenet.csv, weights augreg_in21k_ft_in1k"
