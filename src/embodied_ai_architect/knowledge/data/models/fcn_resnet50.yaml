id: fcn_resnet50
name: FCN ResNet-50
aliases: [fcn-r50]
description: Semantic segmentation.
family: fcn
task: segmentation
input_size: [520, 520]
macs: 142725772800
params: 32929941
dataset: coco_voc_classes
metric: miou
accuracy: 60.5
sources:
  default: the ONNX export of torchvision 0.29.1
  accuracy: "assumed: from memory of torchvision's table of weights"
