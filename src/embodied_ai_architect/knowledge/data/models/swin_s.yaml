id: swin_s
name: Swin-S
aliases: [swin small]
description: Image classifier. Transformer with attention.
family: swin
task: classification
input_size: [224, 224]
macs: 8740875264
params: 50514198
dataset: imagenet
metric: top1
accuracy: 83.1
sources:
  default: the ONNX export of torchvision 0.29.1
  accuracy: "github.com/hailo-ai/hailo_model_zoo/blob/c83fc030e862de8daf05b783f503712d168ef620/docs/public_models/HAILO8/HAILO8_classification.rst"
