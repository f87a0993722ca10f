id: squeezenet1_1
name: SqueezeNet 1.1
aliases: [squeezenet v1.1]
description: Image classifier.
family: squeezenet
task: classification
input_size: [224, 224]
macs: 349151936
params: 1235496
dataset: imagenet
metric: top1
accuracy: 59.8
sources:
  default: the ONNX export of torchvision 0.29.1
  accuracy: "github.com/hailo-ai/hailo_model_zoo/blob/c83fc030e862de8daf05b783f503712d168ef620/docs/public_models/HAILO8/HAILO8_classification.rst"
