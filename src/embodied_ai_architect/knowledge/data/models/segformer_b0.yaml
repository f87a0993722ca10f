id: segformer_b0
name: SegFormer-B0
description: Semantic segmentation. Transformer with attention.
family: segformer
task: segmentation
input_size: [512, 512]
macs: 8387821568
params: 3752438
dataset: ade20k
metric: miou
accuracy: 37.4
sources:
  default: the ONNX export of transformers 5.27.1
  accuracy: "assumed: from memory of the SegFormer paper"
