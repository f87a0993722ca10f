id: mobilenet_v3_small
input_size: [224, 224]
macs: 56510400
params: 2542856
