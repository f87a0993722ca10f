id: shufflenet_v2_x1_0
input_size: [224, 224]
macs: 144907992
params: 2278604
