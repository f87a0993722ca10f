id: resnet50_v1
name: ResNet-50 v1
aliases: [resnet v1 50]
description: Image classifier.
family: resnet
task: classification
input_size: [224, 224]
macs: 3857973248
params: 25530472
dataset: imagenet
metric: top1
accuracy: 75.2
sources:
  default: the ONNX export of torchvision 0.29.1
  accuracy: "github.com/hailo-ai/hailo_model_zoo/blob/c83fc030e862de8daf05b783f503712d168ef620/docs/public_models/HAILO8/HAILO8_classification.rst"
