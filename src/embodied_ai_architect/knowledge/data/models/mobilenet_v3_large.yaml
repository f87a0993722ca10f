id: mobilenet_v3_large
name: MobileNetV3-Large
aliases: [mobilenet v3 l, mobilenetv3 large 100]
description: Image classifier.
family: mobilenet_v3
task: classification
input_size: [224, 224]
macs: 216589760
params: 5470832
dataset: imagenet
metric: top1
accuracy: 75.76
sources:
  default: the ONNX export of torchvision 0.29.1
  accuracy: "github.com/mlcommons/cm4mlperf-results/blob/84d8b84c6d6e3d646e27d511e438fd12d144ade9/experiment/mlperf-inference--v3.0--edge--open-power--image-classification--singlestream/2023-04-06.00-36-35.281775/cm-result.json"
