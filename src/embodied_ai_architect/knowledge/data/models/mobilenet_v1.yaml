id: mobilenet_v1
name: MobileNetV1
aliases: [mobilenet v1 1.0]
description: Image classifier.
family: mobilenet_v1
task: classification
input_size: [224, 224]
macs: 568740352
params: 4221032
dataset: imagenet
metric: top1
accuracy: 70.99
sources:
  default: the ONNX export of timm 1.0.32
  accuracy: "github.com/PaddlePaddle/PaddleSlim/blob/9f3e9b2f0f9948b780900d1299f2c3fe47322deb/docs/en/model_zoo_en.md"
