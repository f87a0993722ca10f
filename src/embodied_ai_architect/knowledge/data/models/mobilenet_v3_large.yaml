id: mobilenet_v3_large
input_size: [224, 224]
macs: 216589760
params: 5483032
