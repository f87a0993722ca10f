id: rtdetr-l
name: RT-DETR-L
aliases: [rt-detr large]
description: Object detector. Transformer with attention.
family: rtdetr
task: detection
input_size: [640, 640]
macs: 52801945600
params: 32834092
dataset: coco
metric: map50_95
accuracy: 53
sources:
  default: the ONNX export of ultralytics 8.4.190
  accuracy: "assumed: from memory of the RT-DETR paper"
