id: deeplabv3_resnet50
name: DeepLabV3 ResNet-50
aliases: [deeplabv3, deeplabv3-r50]
description: Semantic segmentation.
family: deeplabv3
task: segmentation
input_size: [520, 520]
macs: 168731205888
params: 39610517
dataset: coco_voc_classes
metric: miou
accuracy: 66.4
sources:
  default: the ONNX export of torchvision 0.29.1
  accuracy: "assumed: from memory of torchvision's table of weights"
