id: shufflenet_v2_x0_5
input_size: [224, 224]
macs: 40476448
params: 1366792
