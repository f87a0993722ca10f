id: depth_anything_v2_small
name: Depth Anything V2 Small
aliases: [depth anything v2, depth anything v2 s, depth anything v2 vits]
description: Monocular relative depth estimation. Transformer with attention.
family: depth_anything
task: depth
input_size: [518, 518]
macs: 57633767040
params: 24710848
dataset: nyuv2_subset100
metric: delta_threshold_accuracy
accuracy: 97.2
sources:
  default: the ONNX export of transformers 5.27.1
  accuracy: "github.com/quic/ai-hub-models/blob/52c080d245d2d20c634459208ff2548ce10b3c9f/qai_hub_models/models/depth_anything_v2/numerics.yaml"
