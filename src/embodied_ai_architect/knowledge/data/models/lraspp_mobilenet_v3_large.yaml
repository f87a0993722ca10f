id: lraspp_mobilenet_v3_large
name: LR-ASPP MobileNetV3-Large
aliases: [lraspp, lraspp mobilenet v3]
description: Semantic segmentation.
family: lraspp
task: segmentation
input_size: [520, 520]
macs: 2086219688
params: 3209210
dataset: coco_voc_classes
metric: miou
accuracy: 57.9
sources:
  default: the ONNX export of torchvision 0.29.1
  accuracy: "assumed: from memory of torchvision's table of weights"
