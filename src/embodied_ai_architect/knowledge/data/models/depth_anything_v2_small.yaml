id: depth_anything_v2_small
input_size: [518, 518]
macs: 57633767040
params: 24785089
