id: googlenet
input_size: [224, 224]
macs: 1498376192
params: 6624904
