id: mnasnet0_5
input_size: [224, 224]
macs: 104455968
params: 2218512
