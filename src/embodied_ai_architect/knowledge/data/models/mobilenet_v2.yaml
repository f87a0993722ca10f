id: mobilenet_v2
name: MobileNetV2
aliases: [mobilenet v2 1.0, mobilenetv2 100]
description: Image classifier.
family: mobilenet_v2
task: classification
input_size: [224, 224]
macs: 300774272
params: 3487816
dataset: imagenet
metric: top1
accuracy: 71.77
sources:
  default: the ONNX export of torchvision 0.29.1
  accuracy: "github.com/mlcommons/cm4mlperf-results/blob/84d8b84c6d6e3d646e27d511e438fd12d144ade9/experiment/mlperf-inference--v3.0--edge--open-power--image-classification--singlestream/2023-04-06.00-36-35.281775/cm-result.json"
