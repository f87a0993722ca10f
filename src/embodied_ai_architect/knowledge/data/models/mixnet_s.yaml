id: mixnet_s
input_size: [224, 224]
macs: 239173360
params: 4134606
